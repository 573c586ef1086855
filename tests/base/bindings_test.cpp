#include "base/bindings.hpp"

#include "base/control_names.hpp"
#include "rules/dice.hpp"
#include "support/catch.hpp"

using namespace breath;

TEST_CASE("Every role keeps a control of its own, however controls are rebound") {
    Random rng{7};
    Bindings bindings;
    for (int change = 0; change < 300; ++change) {
        for (const Scheme scheme : all_schemes) {
            for (const Action action : all_actions) {
                REQUIRE(bindings.role_of(scheme, bindings.control({scheme, action})) == Role{scheme, action});
            }
        }
        const Role role{all_schemes.at(rng.between(0, 3)), all_actions.at(rng.between(0, 10))};
        const int control = rng.between(6, 22);
        bindings.bind(role, control);
        REQUIRE(bindings.control(role) == control);
        REQUIRE(bindings.swapped(true).swapped(true) == bindings);
    }
}

TEST_CASE("The name of each bindable control parses back to that control") {
    for (const Scheme scheme : {Scheme::left_keys, Scheme::pad, Scheme::joystick}) {
        for (int control = -1; control < 300; ++control) {
            const std::string name = control_name(scheme, control);
            CHECK(control_named(scheme, name) == (name.empty() ? std::nullopt : std::optional{control}));
        }
    }
    CHECK(control_name(Scheme::pad, right_trigger) == "right trigger");
    CHECK(control_name(Scheme::joystick, first_joystick_button) == "button 1");
    CHECK_FALSE(control_named(Scheme::left_keys, "F11"));
}
