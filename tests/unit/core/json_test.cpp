#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <verbatim/record.hpp>

#include "support/random.hpp"

namespace verbatim {
namespace {

TEST_CASE("a record is one line of JSON, with every control character escaped") {
  const Record record{{"a\"", List{nullptr, true, -7, 0.5, 2.0, Record(), List()}},
                      {"b", "\\\b\f\n\r\t\x01\x7F\xC2\x9F\xC2\xA0\xFF/"}};
  CHECK(to_json(record) == R"({"a\"":[null,true,-7,0.5,2.0,{},[]],)"
                           R"("b":"\\\b\f\n\r\t\u0001\u007f\u009f)"
                           "\xC2\xA0\xEF\xBF\xBD/\"}");
}

TEST_CASE("JSON may be of any length") {
  for (const std::size_t size : {4'070, 4'093, 4'094, 4'095, 4'096, 100'000}) {
    const std::string text(size, 'a');
    CHECK(to_json(List{text, INT64_MIN, text + '\n'}) ==
          fmt::format(R"(["{0}",-9223372036854775808,"{0}\n"])", text));
  }
}

TEST_CASE("any bytes are written as the JSON library writes them") {
  constexpr auto pieces = std::to_array<std::string_view>({"a",
                                                           "plain text",
                                                           "\"",
                                                           "\\",
                                                           "\n",
                                                           "\x1F",
                                                           {"\0", 1},
                                                           "\xC3\xA9",
                                                           "\xF0\x9F\x98\x80",
                                                           "\xF0\x9F",
                                                           "\xE2",
                                                           "\x80",
                                                           "\xC0",
                                                           "\xED\xA0\x80",
                                                           "\xF4\x90"});
  test::Random random(1);
  for (int round = 0; round < 5'000; ++round) {
    const std::string text = random.join(pieces, 8);
    using nlohmann::json;
    REQUIRE(to_json(Value(text)) ==
            json(text).dump(-1, ' ', false, json::error_handler_t::replace));
  }
}

}  // namespace
}  // namespace verbatim
