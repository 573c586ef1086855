#include "data/camp/token_sheet.hpp"

#include "base/strings.hpp"
#include "base/text.hpp"

namespace breath {
namespace {

/// Three by five cards of 60 by 46 mm and a heading fit both A4 and Letter.
constexpr std::size_t cards_per_page = 15;
constexpr std::size_t max_large_name_length = 24;

// Only borders and drawings are coloured, since browsers do not print backgrounds.
constexpr std::string_view style = R"(<style>
@page { margin: 10mm }
* { box-sizing: border-box; margin: 0 }
body { font-family: "Trebuchet MS", Verdana, sans-serif; color: #191e43 }
section { width: 180mm; margin: auto; break-inside: avoid }
section + section { break-before: page }
header { display: flex; justify-content: space-between; align-items: center; gap: 6mm; height: 14mm; font-size: 9pt }
h1 { font-size: 13pt; overflow-wrap: anywhere }
.cards { display: grid; grid-template-columns: repeat(3, 60mm); grid-auto-rows: 46mm }
.card { display: flex; flex-direction: column; justify-content: space-between; padding: 3mm; overflow: hidden;
        margin: 0 -1px -1px 0; border: 1px dashed #575e7b; text-align: center; overflow-wrap: anywhere }
.token { display: flex; justify-content: center; align-items: center; gap: 3mm; font-size: 8pt }
.coin { width: 22mm; height: 22mm }
.turn { display: block; width: 10mm; height: 10mm; margin: auto }
.anticlockwise { transform: scaleX(-1) }
h2 { font-size: 14pt; line-height: 1.05 }
h2.long { font-size: 9pt }
small { font-size: 7pt; line-height: 1.1; color: #575e7b }
.hint { padding: 4mm; text-align: center; color: #fff6c4 }
@media screen {
  body { background: #191e43 }
  section { box-sizing: content-box; padding: 6mm 10mm 10mm; margin-bottom: 8mm; background: white }
}
@media print { .hint { display: none } }
</style>
)";

constexpr std::string_view drawings = R"(<svg width="0" height="0" style="position: absolute"><defs>
<g id="coin"><circle cx="50" cy="50" r="47" fill="#fff6c4" stroke="#821a2e" stroke-width="4"/>
<circle cx="50" cy="50" r="41" fill="none" stroke="#fa9c32" stroke-width="3" stroke-dasharray="4.6 4.6"/>
<path d="M49 14c7 5 10 10 9 15a8 8 0 0 1-16 0c0-3 1-5 3-7l2 3c2-3 3-7 2-11z" fill="#d9442e"/>
<path d="M50 26c3 3 4 5 4 7a4 4 0 0 1-8 0c0-2 2-4 4-7z" fill="#ffd45a"/></g>
<g id="turn"><path d="M33 25A14 14 0 1 1 27 9" fill="none" stroke="#fa9c32" stroke-width="5" stroke-linecap="round"/>
<path d="M31 1l5 16-16-2z" fill="#fa9c32"/></g>
</defs></svg>
)";

std::string escaped(std::string_view text) {
    constexpr std::string_view markup = "&<>\"'";
    std::string html;
    for (const char byte : text) {
        if (markup.find(byte) == std::string_view::npos) {
            html += byte;
        } else {
            html.append("&#").append(std::to_string(int{byte})) += ';';
        }
    }
    return html;
}

std::string element(const std::string& tag, std::string_view attributes, std::string_view html) {
    return joined({"<", tag, std::string{attributes}, ">", std::string{html}, "</", tag, ">"}, "");
}

std::string card(const Circle& circle, std::size_t seat, bool named, const Strings& strings) {
    const Child& child = circle.campers[seat].child;
    const std::string way = direction_of(child.token) == Direction::clockwise ? "clockwise" : "anticlockwise";
    const std::string seat_words = strings("camp.sheet.seat", {{"number", seat + 1}});
    const std::string& name = named ? child.name : seat_words;

    const std::string number =
        element("text", R"( x="50" y="70" text-anchor="middle" font-size="32" font-weight="bold" fill="#191e43")",
                std::to_string(child.token));
    const std::string coin =
        element("svg", R"( class="coin" viewBox="0 0 100 100")", R"(<use href="#coin"/>)" + number);
    const std::string arrow =
        element("svg", R"( class="turn )" + way + R"(" viewBox="0 0 40 40")", R"(<use href="#turn"/>)");
    const std::string turn = element("div", "", arrow + escaped(strings("campfire." + way + ".name")));
    const char* const size =
        character_count(name) > max_large_name_length ? R"( dir="auto" class="long")" : R"( dir="auto")";
    return element("div", R"( class="card")",
                   element("div", R"( class="token")", coin + turn) + element("h2", size, escaped(name)) +
                       element("small", "", escaped(circle.name)));
}

} // namespace

std::string token_sheet(const Playlist& playlist, const Strings& strings) {
    std::string html = "<!DOCTYPE html>\n<html lang=\"" + strings.language() + "\">\n<meta charset=\"utf-8\">\n";
    html.append(element("title", "", escaped(strings("camp.sheet.title")))).append("\n").append(style).append(drawings);
    html.append(element("p", R"( class="hint")", escaped(strings("camp.sheet.hint")))).append("\n");
    for (const Circle& circle : playlist.circles) {
        const std::string header = element("header", "",
                                           element("h1", R"( dir="auto")", escaped(circle.name)) +
                                               element("p", "", escaped(strings("camp.sheet.cut"))));
        for (std::size_t first = 0; first < circle.campers.size(); first += cards_per_page) {
            std::string cards = "\n";
            for (std::size_t seat = first; seat < std::min(first + cards_per_page, circle.campers.size()); ++seat) {
                cards.append(card(circle, seat, !playlist.shuffles_seats, strings)).append("\n");
            }
            html.append(element("section", "", header + element("div", R"( class="cards")", cards))).append("\n");
        }
    }
    return html + "</html>\n";
}

} // namespace breath
