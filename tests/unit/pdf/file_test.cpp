// The filters of streams (ISO 32000-1, 7.4), and where a file has its objects (7.5).
#include <map>

#include "made_up_file.hpp"
#include "support/cases.hpp"
#include "support/random.hpp"

namespace verbatim::pdf::testing {
namespace {

using namespace std::literals;
using test::outcomes_of;

// Its bytes, and then how far they can be trusted.
std::string decoded(std::string_view entries, std::string_view data) {
  const std::map<Soundness, std::string> remarks{{Soundness::whole, ""},
                                                 {Soundness::unchecked, "[unchecked]"},
                                                 {Soundness::cut_short, "[cut short]"},
                                                 {Soundness::corrupt, "[corrupt]"}};
  MadeUpFile made(stream_of(data, entries));
  const StreamData read = made.file.read(made.subject());
  return read.bytes + remarks.at(read.soundness);
}

// RFC 1950 and 1951: one block that is stored, and the Adler-32 of its bytes.
std::string deflated(std::string_view bytes) {
  constexpr unsigned modulus = 65521;
  unsigned low = 1;
  unsigned high = 0;
  for (const char byte : bytes) {
    low = (low + static_cast<unsigned char>(byte)) % modulus;
    high = (high + low) % modulus;
  }
  const auto byte = [](std::size_t number) { return static_cast<char>(number); };
  const std::size_t size = bytes.size();
  return std::string{0x78, 1, 1, byte(size), byte(size >> 8U), byte(~size), byte(~size >> 8U)} +
         std::string(bytes) + std::string{byte(high >> 8U), byte(high), byte(low >> 8U), byte(low)};
}

TEST_CASE("each filter decodes up to its end-of-data mark, and filters apply in their order") {
  outcomes_of(decoded).are({
      {"", "Kelp", "Kelp"},
      {"/Filter /ASCIIHexDecode", "4b 65\n6C 7> 41", "Kelp"},
      {"/Filter /ASCII85Decode", "9jqo^ z\n9jqo~>9jqo^", "Man \0\0\0\0Man"sv},
      {"/Filter /RunLengthDecode", "\x01Ke\xFEl\x00p\x80\x00x"sv, "Kelllp"},
      {"/Filter /LZWDecode", "\x80\x0B\x60\x50\x22\x0C\x0C\x85\x01", "-----A---B"},
      {"/Filter /FlateDecode", deflated("Kelp"), "Kelp"},
      {"/Filter [/ASCIIHexDecode /RunLengthDecode]", "FD 61 80>", "aaaa"},
  });
}

TEST_CASE("a stream that ends early is read that far, and one that fails its check not at all") {
  const std::string whole = deflated("Kelp grows");
  const std::string changed = std::string(whole).replace(whole.find("Kelp"), 4, "Help");
  constexpr std::string_view flate = "/Filter /FlateDecode";
  outcomes_of(decoded).are({
      {flate, changed, "[corrupt]"},
      {flate, whole.substr(0, whole.size() - 4), "Kelp grows[unchecked]"},
      {flate, whole.substr(0, whole.find(" grows")), "Kelp[cut short]"},
      {"/Filter [/FlateDecode /Crypt]", changed, "[corrupt]"},
      {"/Filter /ASCIIHexDecode", "4b 6x>", "[corrupt]"},
      {"/Filter /RunLengthDecode", "\x01Ke\x05lp", "Ke[cut short]"},
      {"/Filter /LZWDecode", "\x80\x0B\x60\x50\x22", "-----[cut short]"},
  });
}

// 7.4.4.2, for data that does not fill the table. With `early`, codes widen one code sooner.
std::string in_lzw(std::string_view bytes, std::size_t early) {
  constexpr std::size_t clear_table = 256;
  constexpr std::size_t end_of_data = 257;
  std::map<std::string, std::size_t> table;
  for (std::size_t code = 0; code < clear_table; ++code) table[{static_cast<char>(code)}] = code;
  std::string packed;
  std::size_t bits = 0;
  std::size_t width = 9;
  const auto write = [&](std::size_t code) {
    for (std::size_t bit = width; bit-- > 0; ++bits) {
      if (bits % 8 == 0) packed += '\0';
      packed.back() = static_cast<char>(packed.back() | (code >> bit & 1U) << (7 - bits % 8));
    }
  };
  write(clear_table);
  for (std::size_t next = end_of_data + 1; !bytes.empty(); ++next) {
    std::size_t size = 1;
    while (size < bytes.size() && table.contains(std::string(bytes.substr(0, size + 1)))) ++size;
    write(table.at(std::string(bytes.substr(0, size))));
    table.emplace(bytes.substr(0, size + 1), next);
    if (next + early == std::size_t{1} << width) ++width;
    bytes.remove_prefix(size);
  }
  write(end_of_data);
  return packed;
}

TEST_CASE("the codes of LZW widen from 9 to 12 bits, one code early unless the stream says not") {
  test::Random random(5);
  std::string bytes(6000, ' ');
  for (char& byte : bytes) byte = static_cast<char>('a' + random.below(16));
  CHECK(decoded("/Filter /LZWDecode", in_lzw(bytes, 1)) == bytes);
  CHECK(decoded("/Filter /LZWDecode /DecodeParms <</EarlyChange 0>>", in_lzw(bytes, 0)) == bytes);
}

TEST_CASE("a predictor gives each byte from those to its left and above it") {
  const auto predicted = [](std::string_view parameters, std::string_view rows) {
    return decoded("/Filter /FlateDecode /DecodeParms <<" + std::string(parameters) + ">>",
                   deflated(rows));
  };
  constexpr std::string_view png = "/Predictor 15 /Columns 3";
  outcomes_of(predicted).are({
      {png, "\0ace\1k\1\1"sv, "aceklm"},
      {png, "\0ace\2\1\1\1"sv, "acebdf"},
      {png, "\0ace\3\x31\1\1"sv, "aceace"},
      {png, "\0ace\4\x09\0\xF7"sv, "acejja"},
      {png, "\0ace\5ace"sv, "[corrupt]"},
      {"/Predictor 11 /Columns 2 /Colors 2", "\1ak\1\2", "akbm"},
      {"/Predictor 2 /Columns 3", "a\1\1k\2\xFF", "abckml"},
      {"/Predictor 2 /Columns 2 /BitsPerComponent 16", "a\xFF\0\x62"sv,
       "a\xFF"
       "ba"},
  });
}

TEST_CASE("a stream that inflates beyond the limit is declined") {
  std::string runs;
  for (int count = 0; count < 100'000; ++count) runs += "\x81x";
  CHECK(test::or_decline([&] { return decoded("/Filter /RunLengthDecode", runs); }) ==
        "declined: limit-exceeded");
}

// The string that is object 2, and the warnings of the file.
std::string second_object(std::string_view bytes) {
  return test::or_decline([&] {
    File file(bytes, test::ample_limits);
    std::string text = file.object(2).is_null() ? "null" : file.object(2).bytes();
    for (const Damage& damage : file.damage_to_structure()) {
      text += '[' + std::string(damage.code) + ']';
    }
    return text;
  });
}

std::string first_version() { return file_of({"<< /Type /Catalog >>", "(old)"}); }

// The entries that lead from the trailer of an update to the first version.
std::string link_back() {
  return "/Size 9 /Root 1 0 R /Prev " + std::to_string(first_version().find("xref"));
}

// `objects` follow the first version, and then `table`, which starts the last section.
std::string updated(const std::string& objects, const std::string& table) {
  const std::string body = first_version() + objects;
  return body + table + "\nstartxref\n" + std::to_string(body.size()) + "\n%%EOF\n";
}

std::string table_with(const std::string& subsection) {
  return "xref\n" + subsection + "\ntrailer\n<<" + link_back() + ">>";
}

TEST_CASE("the newest section of the table says what an object is, or that it is gone") {
  const std::string object = "2 0 obj (new) endobj\n";
  const std::string entry = "2 1\n0000000" + std::to_string(first_version().size()) + " 00000 n ";
  outcomes_of(second_object)
      .are({
          {first_version(), "old"},
          {"bytes before the header\n" + first_version(), "old"},
          {updated(object, table_with(entry)), "new"},
          {updated(object, table_with("0 0")), "old"},
          {updated("", table_with("2 1\n0000000000 00001 f ")), "null"},
      });
}

TEST_CASE("a table may be a stream, whose objects may be packed in another") {
  const std::string packing =
      "3 0 obj " + stream_of("7 0 2 4 (x) (packed)", "/Type /ObjStm /N 2 /First 8") + " endobj\n";
  const std::size_t offset = first_version().size();
  REQUIRE(offset < 256);
  const auto table = [](const std::string& rows, const std::string& entries) {
    return "4 0 obj " + stream_of(rows, "/Type /XRef " + entries + link_back()) + " endobj";
  };
  const char place = static_cast<char>(offset);
  outcomes_of(second_object)
      .are({
          {updated(packing, table({2, 0, 3, 1, 1, 0, place, 0}, "/W [1 2 1] /Index [2 2]")),
           "packed"},
          {updated("2 0 obj (new) endobj\n", table({place}, "/W [0 1 0] /Index [2 1]")), "new"},
          {updated("", table({0, 0, 0}, "/W [1 1 1] /Index [2 1]")), "null"},
      });
}

TEST_CASE("without a sound table the file is searched, and the last of each number counts") {
  const std::string whole = first_version();
  outcomes_of(second_object)
      .are({
          {whole.substr(0, whole.find("xref")), "old[repaired]"},
          {whole + "2 0 obj (new) endobj\n", "new[repaired]"},
          {std::string(whole).insert(whole.find("1 0 obj"), "%moved\n"), "old[repaired]"},
          {file_of({"<< /Type /Catalog >>", "<< /A >>"}), "[damaged-object]"},
          {"%PDF-1.7\n2 0 obj (alone) endobj\n", "declined: malformed"},
      });
}

TEST_CASE("a reference leads to its object, and one that leads nowhere is null") {
  MadeUpFile made("<< /Near 3 0 R /Lost 9 0 R /Circle 4 0 R >>", {"(kelp)", "4 0 R"});
  CHECK(made.subject()["Near"].bytes() == "kelp");
  CHECK(made.subject()["Lost"].is_missing());
  CHECK(made.subject()["Circle"].is_null());
  CHECK_FALSE(made.subject()["Absent"].is_missing());
}

TEST_CASE("a stream has its stated length, or ends at its keyword if that length is wrong") {
  const auto data_of = [](std::string_view stream) {
    MadeUpFile made(stream, {"4"});
    return made.file.read(made.subject()).bytes;
  };
  outcomes_of(data_of).are({
      {"<</Length 3 0 R>> stream\r\nKelp\nendstream", "Kelp"},
      {"<</Length 13>> stream\na endstream b\nendstream", "a endstream b"},
      {"<</Length 2>> stream\nKelpendstream", "Kelp"},
      {"<</Length 999>> stream\nKelpendstream", "Kelp"},
  });
}

}  // namespace
}  // namespace verbatim::pdf::testing
