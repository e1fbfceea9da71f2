#include <doctest/doctest.h>
#include <fmt/format.h>

#include <verbatim/remedy.hpp>

namespace verbatim {
namespace {

std::string as_number(Remedy remedy, std::string_view value) {
  return fmt::format("{}:{}", static_cast<int>(remedy), value);
}

TEST_CASE("a mention reads as plain words, and a host can spell each in its own way") {
  CHECK(mention(Remedy::encoding, "auto") == "the option <encoding=auto>");
  for (int number = 0; number <= static_cast<int>(Remedy::follow_links); ++number) {
    const auto remedy = static_cast<Remedy>(number);
    const std::string message = "a > b; " + mention(remedy) + " or " + mention(remedy, "n=1") + '.';
    CHECK(spell_remedies(message, &as_number) == fmt::format("a > b; {0}: or {0}:n=1.", number));
  }
}

TEST_CASE("words that only look like a mention stay as they are") {
  for (const char* message : {"", "the option <", "the option <encoding", "the option <odd=1> x"}) {
    CHECK(spell_remedies(message, &as_number) == message);
  }
}

TEST_CASE("only the messages of a record are spelled") {
  const std::string words = mention(Remedy::encoding);
  const auto record_with = [&](const std::string& message) {
    const Record problem{{"code", words}, {"message", message}};
    return Record{{"message", words}, {"decline", problem}, {"warnings", List{problem, problem}}};
  };
  CHECK(spell_remedies(record_with(words), &as_number) == record_with("0:"));
  CHECK_FALSE(spell_remedies(Record{{"text", words}}, &as_number).has_value());
}

}  // namespace
}  // namespace verbatim
