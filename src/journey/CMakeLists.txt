breath_layer(journey USES rules)
target_compile_options(breath_journey PRIVATE $<$<CONFIG:Release>:-O2>)
