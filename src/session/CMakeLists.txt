breath_layer(session USES data)
