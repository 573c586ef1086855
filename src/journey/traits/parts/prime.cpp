#include "journey/traits/parts.hpp"

namespace breath {
namespace {

bool is_prime(int number) {
    for (int divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) {
            return false;
        }
    }
    return number > 1;
}

} // namespace

/// The condition that the die shows a prime.
void add_prime(Parts& parts) {
    parts.conditions.push_back(
        {.name = "prime", .of_number = [](int number, const RuleCondition&) { return is_prime(number); }});
}

} // namespace breath
