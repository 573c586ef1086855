#include "base/rude_words.hpp"

#include <sstream>
#include <string>

#include "support/catch.hpp"

namespace breath {

TEST_CASE("Rude words are seen through case, accents, spacing, repeats and digits, in every language") {
    for (const char* text : {"fuck",
                             "FÚCK",
                             "f u c k",
                             "F.U.C.K.",
                             "fuuuuck",
                             "motherfucker",
                             "fu ck",
                             "ｆｕｃｋ",
                             "sh1t",
                             "$hit",
                             "5H1T head",
                             "b!tch",
                             "a55",
                             "BigAss",
                             "Ana the ass",
                             "a-s-s",
                             "anal",
                             "a n a l",
                             "Hitler88",
                             "n1gg3r",
                             "Dick",
                             "porra",
                             "P0RRA",
                             "cu",
                             "Zé do Cú",
                             "caraaalho",
                             "Pu ta",
                             "puta123",
                             "SuaPuta",
                             "filhodaputa",
                             "vai tomar no c u",
                             "m3rd@",
                             "fdp",
                             "Cuzão",
                             "pvta",
                             "coño",
                             "MIERDA",
                             "p e n d e j o",
                             "hijo de puta",
                             "cabrón",
                             "v3rg4",
                             "Maricón",
                             "culo 100 30",
                             "p\u200Buta",
                             "pu\u0301ta",
                             "xXputaXx",
                             "xxputaxx99",
                             "xputax",
                             "oOputaOo",
                             "zzputazz",
                             "putazzz",
                             "Ana xXsexXx"}) {
        CAPTURE(text);
        CHECK(is_rude(text));
    }
}

TEST_CASE("Real names, and what people call groups and prizes, are not rude") {
    std::istringstream names{
        "Cassandra,Assunção,Dickson,Concepción,Pinto,Cunha,Analu,Putnam,Ana L.,Anna L. Costa,Ana Lu,Ana 1,Analía,Assis,"
        "Vanessa,Cássia,Hassan,Douglass,Bass,Dickens,Dickinson,Benedick,Hancock,Hitchcock,Cockburn,Babcock,Peacock,"
        "Cummings,Cumberbatch,Scunthorpe,Sexton,Essex,Titus,Tito,Letitia,Petit,Yamashita,Matsushita,Kinoshita,Akshita,"
        "Harshit,Shital,Shi Tao,Fukuda,Fukushima,Phuc,Nigel,Nigar,Niger,Nazaré,Nazir,Nazira,Ignazio,Penélope,Peniche,"
        "Vergara,Virgínia,Porras,Porfírio,Carvalho,Caruso,Cuca,Cuauhtémoc,Cuéllar,Cuevas,Curupira,Cury,Kuhn,Kumar,"
        "Pau,Paulo,Picasso,Pica-pau,Rolando,Carola,Rolim,Bichara,Babacar,Xana,Cornélio,Bostock,Saputra,Putra,Putin,"
        "Rajput,"
        "Concha,Conchita,Maricarmen,Maricela,Marisol,Ching,Domingas,Pinochet,Pollard,Pola,Zora,Pereira,Ferraz,Ramon,"
        "Mamani,Montenegro,Negrete,Culkin,Hércules,Tetê,Bob,Cook,Conor,Gaylord,Gay,Fagundes,Fagner,Wanda,Swank,Spicer,"
        "Draper,Rapela,Arsenio,Marseille,Janus,Anushka,Thorny,Sluter,Milford,Pissarro,Xavier,Xuxa,Xóchitl,Alexandre,"
        "Maria Clara S.,João P. Neto,D'Assis,O'Cull,McCumber,Ana Alves,Jo Tomás,Sam Erdal,Edu Pena,Chris Hitt,Zé,"
        "Michał,Søren,Nguyễn Cường,李明,Наташа,محمد,Cabana 455,Turma 5A,Ana 100 30,Computador,Disputa final,"
        "Passeio de barco,Class of 2026,Cocktail night,Sexta-feira,Cupom,Análise,"
        "xXAnaXx,Aaron,Lloyd,Cuzzi,Kuhnn,Cuff,Cux,Félix,Sussex,Zé Xavier,Fu Xi,,   "};
    for (std::string name; std::getline(names, name, ',');) {
        CAPTURE(name);
        CHECK_FALSE(is_rude(name));
    }
}

TEST_CASE("Initials that are rude in any of the languages are refused") {
    CHECK(are_rude_initials(GENERATE("ASS", "FDP", "HDP", "XXX", "PAU", "CCU")));
    CHECK_FALSE(are_rude_initials("ANA"));
}

} // namespace breath
