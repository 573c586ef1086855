#include "base/encoding.hpp"

#include <array>

#include "base/message.hpp"
#include "base/text.hpp"

namespace breath {
namespace {

// Systems disagree on names, so the programs have their own list. As in web browsers, latin1, shift_jis and the like
// stand for the Windows code pages that extend them, since that is what such files really hold.
constexpr std::array known_encodings{
    utf8_encoding,
    utf16le_encoding,
    utf16be_encoding,
    Encoding{"macroman", "MACINTOSH", 10000, "mac"},
    Encoding{"maccyrillic", "MACCYRILLIC", 10007},
    Encoding{"windows-874", "CP874", 874, "tis-620"},
    Encoding{"windows-1250", "CP1250", 1250},
    Encoding{"windows-1251", "CP1251", 1251},
    windows1252_encoding,
    Encoding{"windows-1253", "CP1253", 1253},
    Encoding{"windows-1254", "CP1254", 1254, "iso-8859-9"},
    Encoding{"windows-1255", "CP1255", 1255},
    Encoding{"windows-1256", "CP1256", 1256},
    Encoding{"windows-1257", "CP1257", 1257},
    Encoding{"windows-1258", "CP1258", 1258},
    Encoding{"latin1", "CP1252", 1252, "iso-8859-1"},
    Encoding{"latin2", "ISO-8859-2", 28592},
    Encoding{"latin9", "ISO-8859-15", 28605},
    Encoding{"cp437", "CP437", 437, "ibm437"},
    Encoding{"cp850", "CP850", 850, "ibm850"},
    Encoding{"cp866", "CP866", 866, "ibm866"},
    Encoding{"koi8-r", "KOI8-R", 20866},
    Encoding{"koi8-u", "KOI8-U", 21866},
    Encoding{"shift_jis", "CP932", 932, "sjis"},
    Encoding{"euc-jp", "EUC-JP", 20932},
    Encoding{"gbk", "GBK", 936, "gb2312"},
    Encoding{"gb18030", "GB18030", 54936},
    Encoding{"big5", "CP950", 950},
    Encoding{"euc-kr", "CP949", 949},
};

std::string normalized_name(std::string_view name) {
    std::string plain = upper_case(name);
    std::erase_if(plain, [](char byte) { return byte == '-' || byte == '_' || byte == ' '; });
    return plain;
}

} // namespace

Encoding parse_encoding(std::string_view name) {
    const std::string wanted = normalized_name(name);
    for (const Encoding& encoding : known_encodings) {
        for (const std::string_view known : {encoding.name, encoding.alias, std::string_view(encoding.iconv_name)}) {
            if (!known.empty() && normalized_name(known) == wanted) {
                return encoding;
            }
        }
    }
    throw InputError({"error.encoding.unknown", {{"value", excerpt(name)}, {"names", joined(encoding_names(), ", ")}}});
}

std::vector<std::string> encoding_names() {
    std::vector<std::string> names;
    names.reserve(known_encodings.size());
    for (const Encoding& encoding : known_encodings) {
        names.emplace_back(encoding.name);
    }
    return names;
}

} // namespace breath
