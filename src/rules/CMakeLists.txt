breath_layer(rules HOT)
