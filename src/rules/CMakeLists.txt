breath_layer(rules SOURCES circle.cpp dice.cpp distribution.cpp duel.cpp energy.cpp odds.cpp)
