breath_layer(journey HOT USES rules)
