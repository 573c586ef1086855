#include "data/camp/first_names.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/short_names.hpp"
#include "base/text_folding.hpp"

namespace breath {
namespace {

constexpr auto girls_endings = std::to_array<std::string_view>(
    {"a",   "ah",  "ane", "ani", "ann", "any", "bel", "beth", "ce",  "cion", "ee",  "een", "ele", "eli", "elli",
     "ene", "ete", "ie",  "ine", "len", "lle", "ly",  "lyn",  "min", "nne",  "one", "riz", "sy",  "te",  "yne"});

/// The names that the endings get wrong, with a space on each side.
constexpr std::string_view other_girls_names =
    " abigail abril addison agnes alison allison amber amparo amy anahi angeles april ashley audrey autumn avery "
    "becky betty brittney brooke caitlin caridad carmen carol cathy cheryl chloe cindy claire cleide conceicao "
    "consuelo courtney cristal crystal dawn deise denise dolores doris dorothy edith eloise emmy erin ester esther "
    "eve faith flor frances gail gladys guadalupe hailey haley harper hazel heather heidi hillary hope ines ingrid "
    "iris isis itzel ivy jade janet jasmim jenifer jennifer jenny jill judith judy june karen karin kathryn kathy "
    "katy kelsey kim kristen kristin krystal lais lauren leonor lilian lillian lindsay lindsey liz lori louise "
    "lourdes lucy luz lynn madison manu mar margaret marisol mary megan meghan mel mercedes milagros miriam mirian "
    "monique montserrat morgan nancy naomi nathali neide nicole nicoli nieves noemi olive paige paris pearl peggy "
    "penelope phoebe pilar rachel raquel remedios robin rocio rosario rose ruby ruth scarlett shannon sharon shelby "
    "sherry shirley socorro sol soledad stacey stacy sue summer susan sydney tais tamires tammy thais thamires "
    "tracy trinidad violet vivian wendy whitney willow yasmim zoe zoey ";
constexpr std::string_view other_boys_names =
    " abel alfie allen archie bautista benjamin billy borja bruce bryce caua charlie clarence clemente dante duane "
    "duarte dwayne eddie eli elijah eugene ezra fermin freddie gene giovani glen isaiah jeremiah jermaine jonah "
    "joshua josiah kaua lance lawrence lee lua luca lucca maurice micah noah ollie pete ronnie shane terrance "
    "terrence tyrone ubirajara vicente wallace wayne willie willy zane ";

} // namespace

bool sounds_like_a_girl(std::string_view full_name) {
    // The judge format joins the words of a name with underscores.
    const std::string word = folded(first_name(full_name));
    const std::string name = word.substr(0, word.find_first_of("_-"));
    const std::string entry = std::string{" "}.append(name).append(" ");
    if (std::ranges::any_of(girls_endings, [&](std::string_view ending) { return name.ends_with(ending); })) {
        return other_boys_names.find(entry) == std::string_view::npos;
    }
    return other_girls_names.find(entry) != std::string_view::npos;
}

} // namespace breath
