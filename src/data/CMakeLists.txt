breath_layer(data USES base party journey rules PUBLIC deps::json PRIVATE deps::cli11 deps::toml Threads::Threads)
