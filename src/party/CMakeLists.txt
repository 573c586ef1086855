breath_layer(party USES journey rules)
