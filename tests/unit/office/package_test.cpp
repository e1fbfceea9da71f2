// ZIP files (PKWARE's APPNOTE), and the relationships and XML in them (ECMA-376 parts 2 and 3).
#include "made_up_package.hpp"
#include "office/ooxml/names.hpp"
#include "package/opc.hpp"
#include "package/reference.hpp"
#include "package/zip_archive.hpp"
#include "support/cases.hpp"
#include "support/plugin_host.hpp"

namespace verbatim::office::testing {
namespace {

using test::add_to;
using test::outcomes_of;

std::string members_of(std::string_view zip) {
  return test::or_decline([&] {
    const package::ZipArchive archive(test::plugin_source(zip), test::ample_limits);
    std::string list;
    for (const package::Member& member : archive.members()) {
      add_to(list, member.name + '=' + std::string(archive.inflate(member).view));
    }
    return list;
  });
}

// With other bytes at a distance from the first place that has `mark`.
std::string patched(std::string zip, std::string_view mark, std::size_t distance,
                    std::string_view bytes) {
  return zip.replace(zip.find(mark) + distance, bytes.size(), bytes);
}

constexpr std::string_view local_header = "PK\3\4";
constexpr std::string_view directory_entry = "PK\1\2";

TEST_CASE("the members of a ZIP file are those of its directory, but for folders and copies") {
  outcomes_of(members_of)
      .are({
          {zip_of({{"b", "kelp"}, {"x/", ""}, {"x/a", ""}}), "b=kelp|x/a="},
          {zip_of({{"a", "kelp"}, {"a", "kelp"}}), "a=kelp"},
          {patched(zip_of({{"a", "kelp"}}), "PK\5\6", 20, "\7") + "comment", "a=kelp"},
          {zip_of({{"caf\x82", "kelp"}}), "caf%82=kelp"},
      });
}

TEST_CASE("a ZIP file that could be read in two ways, or fails its checks, is declined") {
  constexpr std::size_t flags_at = 8;
  constexpr std::size_t local_size_at = 22;
  const std::string zip = zip_of({{"a", "kelp"}});
  outcomes_of(members_of)
      .are({
          {zip_of({{"a", "kelp"}, {"a", "reed"}}), "declined: malformed"},
          {patched(zip, "kelp", 0, "help"), "declined: malformed"},
          {patched(zip, local_header, local_size_at, "\3"), "declined: malformed"},
          {zip.substr(0, zip.find(directory_entry)), "declined: malformed"},
          {patched(zip, directory_entry, flags_at, "\1"), "declined: encrypted"},
      });
}

std::string target_of(std::string_view base, std::string_view reference) {
  const std::string zip = zip_of(
      {{"a.xml", ""}, {"word/a.xml", ""}, {"word/media/Tide chart.png", ""}, {"b%20c.xml", ""}});
  const package::ZipArchive archive(test::plugin_source(zip), test::ample_limits);
  const package::Member* member = package::find_target(archive, base, reference);
  return member != nullptr ? member->name : "none";
}

TEST_CASE("a target is a URL that is relative to its source, and its case does not count") {
  outcomes_of(target_of).are({
      {"word/document.xml", "a.xml", "word/a.xml"},
      {"word/document.xml", "/a.xml", "a.xml"},
      {"word/document.xml", "../a.xml", "a.xml"},
      {"word/document.xml", "./media/../a.xml#top", "word/a.xml"},
      {"word/document.xml", "../../../a.xml", "a.xml"},
      {"word/document.xml", "MEDIA/tide%20chart.png", "word/media/Tide chart.png"},
      {"", "word\\a.xml", "word/a.xml"},
      {"", "b%20c.xml", "b%20c.xml"},
      {"word/media/x.xml", "a.xml", "none"},
  });
}

TEST_CASE(
    "a relationship leads to a member, unless it is external, and warns of one that is lost") {
  const std::string list = relationships_of(
      {{"styles", "s.xml"}, {"footnotes", "f.xml"}, {"hyperlink", "s.xml' TargetMode='External"}});
  const std::string zip = zip_of({{"word/_rels/d.xml.rels", list}, {"word/s.xml", ""}});
  const package::ZipArchive archive(test::plugin_source(zip), test::ample_limits);
  const test::WarningSink sink;
  plugin::Output output(sink);
  package::LentMembers lent;
  package::Parts parts(archive, lent, test::ample_limits, output);
  const package::Relationships relationships(parts, "word/d.xml");

  CHECK(relationships.member_with_id("styles") == &archive.members().back());
  CHECK(relationships.member_of_type("hyperlink") == nullptr);
  CHECK(relationships.member_of_type("comments") == nullptr);
  CHECK(sink.codes.empty());
  CHECK(relationships.member_of_type("footnotes") == nullptr);
  CHECK(sink.codes == "[missing-part]");
}

// Of each w:t.
std::string texts_in(std::string_view markup) {
  return test::or_decline([&] {
    const MadeUpXml xml(markup, ooxml::names);
    std::string list;
    for (const package::Element text : xml.root().descendants_named(ooxml::names["w:t"])) {
      add_to(list, text.text());
    }
    return list;
  });
}

TEST_CASE("an element is known by its namespace, and only XML's own references are read") {
  outcomes_of(texts_in).are({
      {"<w:t>a &amp; &#x6D77;<!-- b --><![CDATA[&lt;]]></w:t>", "a & 海&lt;"},
      {"<t xmlns='http://purl.oclc.org/ooxml/wordprocessingml/main'>strict</t>", "strict"},
      {"<w:t xmlns:w='urn:other'>foreign</w:t><w:t>own</w:t>", "own"},
      {"<w:t>&nbsp;</w:t>", "declined: malformed"},
      {"<q:t>a</q:t>", "declined: malformed"},
      {"<w:r><w:t>a</w:r></w:t>", "declined: malformed"},
  });
}

TEST_CASE("of alternatives one is read: the first that is understood, or else the fallback") {
  const auto choice = [](const std::string& prefix, const std::string& text) {
    return "<mc:Choice Requires='" + prefix + "'><w:t>" + text + "</w:t></mc:Choice>";
  };
  const auto among = [](const std::string& choices) {
    return "<mc:AlternateContent>" + choices +
           "<mc:Fallback><w:t>fallback</w:t></mc:Fallback></mc:AlternateContent>";
  };
  outcomes_of(texts_in).are({
      {among(choice("w", "first") + choice("w", "second")), "first"},
      {among(choice("new", "first") + choice("w", "second")), "second"},
      {among(choice("w new", "first")), "fallback"},
  });
}

}  // namespace
}  // namespace verbatim::office::testing
