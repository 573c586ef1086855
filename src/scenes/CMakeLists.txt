breath_layer(scenes
    SOURCES
        common/context.cpp common/game_scene.cpp common/numbers.cpp common/particles.cpp common/preferences.cpp
        common/routes.cpp common/show_scene.cpp
        menus/options_scene.cpp menus/pause_scene.cpp menus/title_scene.cpp
        duel/arena.cpp duel/duel_log.cpp duel/duel_scene.cpp duel/duel_setup.cpp duel/duel_setup_scene.cpp
        duel/energy_bar.cpp duel/luck_panel.cpp duel/seats.cpp
        energy/energy_setup.cpp energy/energy_setup_scene.cpp energy/flask.cpp energy/item_art.cpp
        energy/item_cards.cpp energy/share_table.cpp energy/stone_wall.cpp energy/sum_strip.cpp energy/tally_scene.cpp
        energy/glade.cpp energy/tally_display.cpp
        campfire/camp.cpp campfire/camp_hud.cpp campfire/campfire_scene.cpp campfire/campfire_setup.cpp
        campfire/campfire_setup_scene.cpp campfire/count_pace.cpp campfire/ring.cpp
    USES engine data rules)
