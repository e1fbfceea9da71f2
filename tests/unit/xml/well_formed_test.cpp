#include "xml/well_formed.hpp"

#include <doctest/doctest.h>

#include <array>

#include "support/random.hpp"
#include "text/utf8.hpp"
#include "xml/plain_element.hpp"

namespace verbatim::xml {
namespace {

constexpr std::string_view usual =
    "<a:b c='1 \"2\"' d = \"&lt;&#x1F600;&#65;\">x ] y<e/><!-- - --><f\n></f ><?p q?>"
    "<![CDATA[<&]]]>\xEF\xBF\xBD</a:b>\n<!--z-->";

TEST_CASE("the usual kind of XML needs no expat") { CHECK(is_plain_element(usual)); }

TEST_CASE("what is not well-formed is never plain") {
  for (const std::string xml : {"<a>",
                                "<a></ab>",
                                "<ab></a>",
                                "<a/><a/>",
                                "<a/>x",
                                "<a b='1' b='2'/>",
                                "<a b='1'c='2'/>",
                                "<a b=1/>",
                                "<a b='<'/>",
                                "<a>&b;</a>",
                                "<a>&#0;</a>",
                                "<a>&#xD800;</a>",
                                "<a>&#X41;</a>",
                                "<a>&#4294967361;</a>",
                                "<a>]]></a>",
                                "<a>\x0C</a>",
                                "<a>\xEF\xBF\xBE</a>",
                                "<a><!-- -- --></a>",
                                "<a><!-- ---></a>",
                                "<a><?XML v?></a>",
                                "<1/>",
                                "<a/ >",
                                "<a/><![CDATA[]]>"}) {
    CAPTURE(xml);
    CHECK_FALSE(is_plain_element(xml));
    CHECK(find_fault(xml));
  }
}

TEST_CASE("the short cut changes no verdict of expat") {
  constexpr auto prologs = std::to_array<std::string_view>(
      {"<?xml version='1.0'?>", "<?xml?>", "<!DOCTYPE a [<!ENTITY e '<b>'>]>", "<!DOCTYPE a>",
       "<!--<a>-->", "<!-->", "\xEF\xBB\xBF", " ", "x"});
  constexpr auto pieces = std::to_array<std::string_view>(
      {"<",        ">",   "/",     "&",   ";",    "#",  "x", "'",    "\"",   "=",    " ",
       "-",        "--",  "]",     "]]>", "?",    "!",  "0", "\x01", "\x0C", "\x7F", "\xEF\xBF\xBF",
       "\xC3\xA9", "&e;", " c=''", "<f>", "</f>", "xml"});
  test::Random random(1);
  int well_formed = 0;
  for (int round = 0; round < 50'000; ++round) {
    std::string xml(usual);
    const std::size_t at = random.below(xml.size());
    xml.replace(at, random.below(3), random.join(pieces, 2));
    xml.insert(0, random.join(prologs, 2));
    if (!is_text(xml)) continue;
    CAPTURE(xml);
    const auto fault = find_fault(xml);
    REQUIRE(fault == find_fault_with_expat(xml));
    well_formed += fault ? 0 : 1;
  }
  CHECK(well_formed > 2'000);
}

}  // namespace
}  // namespace verbatim::xml
