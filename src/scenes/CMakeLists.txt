breath_layer(scenes USES engine session)
