#include "encoding/labels.hpp"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>

namespace verbatim {
namespace {

constexpr auto encodings = std::to_array<Encoding>({
    {"utf-8", "UTF-8", "unicode-1-1-utf-8 unicode20utf8 x-unicode20utf8"},
    {"utf-16le", "UTF-16LE", "utf-16 unicode ucs-2 csunicode iso-10646-ucs-2 unicodefeff"},
    {"utf-16be", "UTF-16BE", "unicodefffe"},
    {"utf-32le", "UTF-32LE", ""},
    {"utf-32be", "UTF-32BE", ""},
    {"windows-874", "windows-874-2000", "cp874 dos-874 iso-8859-11 tis-620"},
    {"windows-1250", "ibm-5346", "cp1250 x-cp1250"},
    {"windows-1251", "ibm-5347", "cp1251 x-cp1251"},
    {"windows-1252", "ibm-5348",
     "cp1252 x-cp1252 iso-8859-1 iso_8859-1:1987 iso-ir-100 latin1 l1 csisolatin1 ascii us-ascii "
     "ansi_x3.4-1968 cp819 ibm819 x-user-defined"},
    {"windows-1253", "ibm-5349", "cp1253 x-cp1253"},
    {"windows-1254", "ibm-5350",
     "cp1254 x-cp1254 iso-8859-9 iso_8859-9:1989 iso-ir-148 latin5 l5 csisolatin5"},
    {"windows-1255", "ibm-9447", "cp1255 x-cp1255", u"\xCA\u05BA"},
    {"windows-1256", "ibm-9448", "cp1256 x-cp1256"},
    {"windows-1257", "ibm-9449", "cp1257 x-cp1257"},
    {"windows-1258", "ibm-5354", "cp1258 x-cp1258"},
    {"iso-8859-2", "ISO-8859-2", "iso_8859-2:1987 iso-ir-101 latin2 l2 csisolatin2"},
    {"iso-8859-3", "ISO-8859-3", "iso_8859-3:1988 iso-ir-109 latin3 l3 csisolatin3"},
    {"iso-8859-4", "ISO-8859-4", "iso_8859-4:1988 iso-ir-110 latin4 l4 csisolatin4"},
    {"iso-8859-5", "ISO-8859-5", "iso_8859-5:1988 iso-ir-144 cyrillic csisolatincyrillic"},
    {"iso-8859-6", "ISO-8859-6",
     "iso_8859-6:1987 iso-8859-6-e iso-8859-6-i iso-ir-127 arabic asmo-708 ecma-114 "
     "csisolatinarabic csiso88596e csiso88596i"},
    {"iso-8859-7", "ISO-8859-7",
     "iso_8859-7:1987 iso-ir-126 greek greek8 ecma-118 elot_928 sun_eu_greek csisolatingreek"},
    {"iso-8859-8", "ISO-8859-8",
     "iso_8859-8:1988 iso-8859-8-e iso-8859-8-i iso-ir-138 hebrew visual logical "
     "csisolatinhebrew csiso88598e csiso88598i"},
    {"iso-8859-10", "ISO-8859-10", "iso-ir-157 latin6 l6 csisolatin6"},
    {"iso-8859-13", "ISO-8859-13", "latin7"},
    {"iso-8859-14", "ISO-8859-14", "latin8"},
    {"iso-8859-15", "ISO-8859-15", "latin9 l9 csisolatin9"},
    {"iso-8859-16", "ISO-8859-1", "",
     u"\xA1Ą\xA2ą\xA3Ł\xA4€\xA5„\xA6Š\xA8š\xAAȘ\xACŹ\xAEź\xAFŻ\xB2Č\xB3ł\xB4Ž"
     u"\xB5”\xB8ž\xB9č\xBAș\xBCŒ\xBDœ\xBEŸ\xBFż\xC3Ă\xC5Ć\xD0Đ\xD1Ń\xD5Ő\xD7Ś"
     u"\xD8Ű\xDDĘ\xDEȚ\xE3ă\xE5ć\xF0đ\xF1ń\xF5ő\xF7ś\xF8ű\xFDę\xFEț"},
    {"koi8-r", "KOI8-R", "koi koi8 cskoi8r"},
    {"koi8-u", "KOI8-U", "koi8-ru", u"\xAEў\xBEЎ"},
    {"ibm866", "IBM866", "866 cp866 csibm866"},
    {"macintosh", "macintosh", "mac mac-roman x-mac-roman csmacintosh"},
    {"x-mac-cyrillic", "x-mac-cyrillic", "mac-cyrillic x-mac-ukrainian"},
    {"shift_jis", "windows-31j", "sjis x-sjis cp932 ms932 ms_kanji windows-31j csshiftjis"},
    {"euc-jp", "EUC-JP", "x-euc-jp cseucpkdfmtjapanese"},
    {"euc-kr", "windows-949-2000",
     "windows-949 cp949 korean ksc5601 ks_c_5601-1987 ks_c_5601-1989 iso-ir-149 cseuckr "
     "csksc56011987"},
    {"gbk", "gb18030", "x-gbk cp936 gb2312 gb_2312-80 iso-ir-58 chinese csgb2312 csiso58gb231280",
     u"\x80€"},
    {"gb18030", "gb18030", "", u"\x80€"},
    // Some rare characters, most of them from Hong Kong, differ from those of the standard.
    {"big5", "Big5-HKSCS", "big5-hkscs cp950 cn-big5 x-x-big5 csbig5"},
});

// No source is read in a stateful encoding, since a span of it could not be read on its own. For a
// part, the adapter can offer its text as a second part.
constexpr auto mail_encodings = std::to_array<Encoding>({
    // This version has all of ISO-2022-JP-2, and what Windows adds: row 13, and half-width kana.
    {"iso-2022-jp",
     "ISO_2022,locale=ja,version=3",
     "csiso2022jp iso-2022-jp-1 iso-2022-jp-2 csiso2022jp2 iso-2022-jp-ms cp50220 cp50221 cp50222",
     {},
     true},
    {"iso-2022-kr", "ISO-2022-KR", "csiso2022kr", {}, true},
    {"iso-2022-cn", "ISO-2022-CN-EXT", "csiso2022cn iso-2022-cn-ext", {}, true},
    {"hz-gb-2312", "HZ", "hz", {}, true},
    {"utf-7", "UTF-7", "unicode-1-1-utf-7 unicode-2-0-utf-7 csunicode11utf7 csutf7", {}, true},
    {"ibm437", "IBM437", "cp437 437 cspc8codepage437"},
    {"ibm850", "IBM850", "cp850 850 cspc850multilingual"},
    {"ibm852", "IBM852", "cp852 852 cspcp852"},
    {"x-mac-ce", "x-mac-ce", "x-mac-centraleurroman"},
    {"x-mac-greek", "x-mac-greek", ""},
    {"x-mac-turkish", "x-mac-turkish", ""},
    {"euc-tw", "EUC-TW", "x-euc-tw"},
});

const Encoding* find_among(std::span<const Encoding> known_encodings, std::string_view label) {
  if (label.empty()) return nullptr;
  const std::string wanted(label);
  const auto matches = [&](std::string_view known) {
    return ucnv_compareNames(std::string(known).c_str(), wanted.c_str()) == 0;
  };
  for (const Encoding& encoding : known_encodings) {
    if (matches(encoding.name)) return &encoding;
    for (std::string_view rest = encoding.labels; !rest.empty();) {
      const std::string_view known = rest.substr(0, rest.find(' '));
      if (matches(known)) return &encoding;
      rest.remove_prefix(std::min(known.size() + 1, rest.size()));
    }
  }
  return nullptr;
}

}  // namespace

const Encoding* find_encoding(std::string_view label) { return find_among(encodings, label); }

const Encoding* find_encoding_of_part(std::string_view label) {
  const Encoding* encoding = find_encoding(label);
  return encoding != nullptr ? encoding : find_among(mail_encodings, label);
}

const Encoding& utf8_encoding() {
  static_assert(encodings.front().name == "utf-8");
  return encodings.front();
}

const Encoding* encoding_of_bom(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return find_encoding("utf-32le");
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return find_encoding("utf-32be");
  if (has_utf16_bom(bytes)) return find_encoding(bytes.front() == '\xFF' ? "utf-16le" : "utf-16be");
  return bytes.starts_with(utf8_bom) ? &utf8_encoding() : nullptr;
}

}  // namespace verbatim
