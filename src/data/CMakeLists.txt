breath_layer(data USES base party journey rules PUBLIC deps::json
    PRIVATE deps::cli11 deps::fmt deps::toml deps::xml deps::zip Threads::Threads)
