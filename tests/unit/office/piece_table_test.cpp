// Where the characters of a binary Word file lie (MS-DOC 2.4.1, 2.8.35 and 2.9.73).
#include "made_up_package.hpp"
#include "office/doc/file.hpp"
#include "office/doc/text.hpp"
#include "package/zip_archive.hpp"
#include "support/cases.hpp"
#include "support/plugin_host.hpp"

namespace verbatim::office::testing {
namespace {

using namespace std::literals;

constexpr std::uint32_t text_start = 1024;  // In the main stream.

std::string little_endian(std::size_t number, int size) {
  std::string bytes;
  for (; size > 0; --size, number >>= 8U) bytes += static_cast<char>(number);
  return bytes;
}

struct MadeUpPiece {
  std::uint32_t end;  // The position after its last character.
  std::uint32_t place;
};

// Each gives the place of a piece, from its offset in the stored text.
constexpr std::uint32_t wide_at(std::uint32_t offset) { return text_start + offset; }
constexpr std::uint32_t narrow_at(std::uint32_t offset) { return 1U << 30U | 2 * wide_at(offset); }

std::string piece_table(std::initializer_list<MadeUpPiece> pieces) {
  std::string positions = little_endian(0, 4);
  std::string records;
  for (const auto [end, place] : pieces) {
    positions += little_endian(end, 4);
    records += little_endian(0, 2) + little_endian(place, 4) + little_endian(0, 2);
  }
  return '\2' + little_endian(positions.size() + records.size(), 4) + positions + records;
}

// A header of Word 97 (2.5.1), whose piece table is all of the stream 0Table.
std::string header_of(std::uint32_t length, std::size_t table_size) {
  std::string header(text_start, '\0');
  const auto set = [&](std::size_t offset, std::size_t number, int size) {
    header.replace(offset, size, little_endian(number, size));
  };
  set(0, 0xA5EC, 2);        // wIdent
  set(2, 0xC1, 2);          // nFib
  set(76, length, 4);       // ccpText
  set(152, 93, 2);          // cbRgFcLcb
  set(422, table_size, 4);  // lcbClx
  return header;
}

// The first `length` characters, which are ASCII. Any archive can stand in for the compound file.
std::string text_by(const std::string& table, std::uint32_t length) {
  const std::string stored = "fee 30 days60k\0e\0l\0p\0"s;
  const std::string zip =
      zip_of({{"WordDocument", header_of(length, table.size()) + stored}, {"0Table", table}});
  const package::ZipArchive archive(test::plugin_source(zip), test::ample_limits);
  const test::WarningSink sink;
  const verbatim_request request{};
  plugin::Content content(request, sink);
  package::LentMembers lent;
  package::Parts parts(archive, lent, test::ample_limits, content);
  Flow flow(parts, content);
  return test::or_decline([&] {
    doc::File file(flow);
    const doc::Text text(file);
    std::string letters;
    while (letters.size() < length) {
      const doc::Range rest{static_cast<doc::Cp>(letters.size()), length};
      letters += static_cast<char>(text.first_characters(rest)[0]);
    }
    return letters;
  });
}

TEST_CASE("the text is its pieces in their order, and not what a fast save has left behind") {
  CHECK(text_by(piece_table({{11, narrow_at(0)}}), 11) == "fee 30 days");
  CHECK(text_by(piece_table({{4, narrow_at(0)}, {6, narrow_at(11)}, {11, narrow_at(6)}}), 11) ==
        "fee 60 days");
  CHECK(text_by(piece_table({{4, wide_at(13)}, {7, narrow_at(3)}}), 7) == "kelp 30");
  const std::string modifier = "\1\3\0\x35\x08\1"s;
  CHECK(text_by(modifier + piece_table({{3, narrow_at(0)}}), 3) == "fee");
}

TEST_CASE("pieces that do not cover the text, or lie outside their stream, are declined") {
  CHECK(text_by(piece_table({{3, narrow_at(0)}}), 11) == "declined: malformed");
  CHECK(text_by(piece_table({{6, narrow_at(0)}, {4, narrow_at(6)}}), 11) == "declined: malformed");
  CHECK(text_by(piece_table({{5, wide_at(13)}}), 5) == "declined: malformed");
}

}  // namespace
}  // namespace verbatim::office::testing
