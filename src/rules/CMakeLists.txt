breath_layer(rules)
target_compile_options(breath_rules PRIVATE $<$<CONFIG:Release>:-O2>)
