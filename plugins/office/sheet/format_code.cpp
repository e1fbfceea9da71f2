#include "office/sheet/format_code.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "markup/ascii.hpp"
#include "markup/utf8.hpp"

namespace verbatim::office {
namespace {

using Kind = FormatToken::Kind;

class Parser {
 public:
  explicit Parser(std::string_view code) : rest_(code) {}

  FormatSection next_section() {
    section_ = {};
    while (!rest_.empty() && rest_.front() != ';') read_token();
    find_minutes();
    return std::move(section_);
  }

  bool take_semicolon() { return !take(1).empty(); }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_character() {
    return take(rest_.empty() ? 0 : markup::first_character(rest_).size);
  }

  std::string_view take_enclosed(char closer) {
    take(1);
    const std::string_view inner = take(rest_.find(closer));
    take(1);
    return inner;
  }

  std::string take_repeats() {
    std::size_t count = 1;
    while (markup::has_word_at(rest_, count, rest_.substr(0, 1))) ++count;
    return markup::to_lower(take(count));
  }

  void add(Kind kind, std::string_view text) {
    section_.tokens.push_back({kind, std::string(text)});
    section_.is_date = section_.is_date || kind >= Kind::year;
  }

  void read_token() {
    const auto is_next = [&](std::string_view word) { return markup::has_word_at(rest_, 0, word); };
    if (is_next("general")) return add(Kind::general, take(7));
    if (is_next("am/pm")) return add(Kind::meridiem, take(5));
    if (is_next("a/p")) return add(Kind::meridiem, take(3));
    if (is_next("e+") || is_next("e-")) return add(Kind::exponent, take(2));
    if (is_next("aaa")) return add(Kind::day, take_repeats());
    switch (markup::to_lower(rest_.front())) {
      case '"':
        return add(Kind::literal, take_enclosed('"'));
      case '[':
        return read_bracket(take_enclosed(']'));
      case '\\':
        take(1);
        return add(Kind::literal, take_character());
      case '_':  // A space as wide as the next character.
      case '*':  // That character, until the cell is full.
        take(1);
        take_character();
        return add(Kind::literal, " ");
      case 'g':  // The name of an era. The year that goes with it is given in the common one.
        take_repeats();
        return;
      case 'e':
        take_repeats();
        return add(Kind::year, "yyyy");
      default:
        return read_letter_or_sign();
    }
  }

  void read_letter_or_sign() {
    constexpr std::string_view signs = "0#?.,%@ybmdhs";
    constexpr std::array kinds{Kind::digit,   Kind::digit, Kind::digit, Kind::point, Kind::comma,
                               Kind::percent, Kind::text,  Kind::year,  Kind::year,  Kind::month,
                               Kind::day,     Kind::hour,  Kind::second};
    const std::size_t found = signs.find(markup::to_lower(rest_.front()));
    if (found == std::string_view::npos) return add(Kind::literal, take_character());
    add(kinds[found], kinds[found] >= Kind::year ? take_repeats() : std::string(take(1)));
  }

  void read_bracket(std::string_view inner) {
    const std::string lower = markup::to_lower(inner);
    if (inner.empty()) return;
    if (inner.front() == '$') return add(Kind::literal, inner.substr(1, inner.find('-') - 1));
    if (lower.find_first_of("hms") == 0 && lower.find_first_not_of(lower[0]) == lower.npos) {
      return add(Kind::elapsed, lower);
    }
    const std::size_t number = std::min(inner.find_first_not_of("<>= "), inner.size());
    if (number == 0) {
      section_.has_colour = true;
      return;
    }
    section_.condition = {std::string(inner.substr(0, number)), 0};
    std::from_chars(inner.data() + number, inner.data() + inner.size(), section_.condition->bound);
  }

  // `m` is a minute after an hour and before a second, and otherwise a month.
  void find_minutes() {
    FormatToken* before = nullptr;
    const auto counts = [](const FormatToken* token, char unit) {
      return token != nullptr && token->text.front() == unit;
    };
    for (FormatToken& token : section_.tokens) {
      if (token.kind < Kind::year) continue;
      if (token.kind == Kind::month && token.text.size() <= 2 && counts(before, 'h')) {
        token.kind = Kind::minute;
      }
      if (counts(&token, 's') && before != nullptr && before->kind == Kind::month &&
          before->text.size() <= 2) {
        before->kind = Kind::minute;
      }
      before = &token;
    }
  }

  std::string_view rest_;
  FormatSection section_;
};

}  // namespace

bool FormatSection::Condition::holds_for(double value) const {
  return comparison.find(value < bound ? '<' : value > bound ? '>' : '=') != std::string::npos;
}

bool FormatSection::has(Kind kind) const {
  return std::ranges::count(tokens, kind, &FormatToken::kind) != 0;
}

std::vector<FormatSection> parse_format_code(std::string_view code) {
  constexpr std::size_t longest_code = 1024;  // Excel allows 255 characters.
  constexpr std::size_t most_sections = 4;
  Parser parser(code.empty() || code.size() > longest_code ? "General" : code);
  std::vector<FormatSection> sections;
  do {
    sections.push_back(parser.next_section());
  } while (sections.size() < most_sections && parser.take_semicolon());
  return sections;
}

std::string_view built_in_format_code(int id) {
  constexpr auto codes = std::to_array<std::pair<int, std::string_view>>({
      {1, "0"},
      {2, "0.00"},
      {3, "#,##0"},
      {4, "#,##0.00"},
      {5, "$#,##0;($#,##0)"},
      {6, "$#,##0;($#,##0)"},
      {7, "$#,##0.00;($#,##0.00)"},
      {8, "$#,##0.00;($#,##0.00)"},
      {9, "0%"},
      {10, "0.00%"},
      {11, "0.00E+00"},
      {12, "# ?/?"},
      {13, "# ?\?/??"},
      {14, "m/d/yyyy"},
      {15, "d-mmm-yy"},
      {16, "d-mmm"},
      {17, "mmm-yy"},
      {18, "h:mm AM/PM"},
      {19, "h:mm:ss AM/PM"},
      {20, "h:mm"},
      {21, "h:mm:ss"},
      {22, "m/d/yyyy h:mm"},
      {32, "h:mm"},
      {33, "h:mm:ss"},
      {37, "#,##0;(#,##0)"},
      {38, "#,##0;(#,##0)"},
      {39, "#,##0.00;(#,##0.00)"},
      {40, "#,##0.00;(#,##0.00)"},
      {41, "#,##0;(#,##0);-"},
      {42, "$#,##0;$(#,##0);$-"},
      {43, "#,##0.00;(#,##0.00);-"},
      {44, "$#,##0.00;$(#,##0.00);$-"},
      {45, "mm:ss"},
      {46, "[h]:mm:ss"},
      {47, "mm:ss.0"},
      {48, "##0.0E+0"},
      {49, "@"},
  });
  for (const auto& [known, code] : codes) {
    if (known == id) return code;
  }
  // These are dates, which each East Asian edition writes in its own way.
  return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "yyyy-mm-dd" : "General";
}

}  // namespace verbatim::office
