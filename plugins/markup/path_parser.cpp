#include <charconv>

#include "markup/path.hpp"
#include "markup/scan.hpp"

namespace verbatim::markup {
namespace {

class PathParser {
 public:
  explicit PathParser(std::string_view text) : text_(text) {}

  Path parse() {
    Path path;
    do {
      if (!path.empty() && path.back().test != Step::Test::element) fail("the end of the path");
      const bool is_descendant = accept("//");
      if (!is_descendant && !accept("/") && !path.empty()) fail("'/' or '['");
      path.push_back(step(is_descendant));
    } while (at_ < text_.size());
    return path;
  }

 private:
  Step step(bool is_descendant) {
    Step result{.is_descendant = is_descendant};
    if (accept("text()")) {
      result.test = Step::Test::text;
    } else if (accept("comment()")) {
      result.test = Step::Test::comment;
    } else {
      result.test = accept("@") ? Step::Test::attribute : Step::Test::element;
      result.name = name();
    }
    while (result.test != Step::Test::attribute && accept("[")) {
      result.predicates.push_back(predicate());
      if (!accept("]")) fail("']'");
    }
    return result;
  }

  Predicate predicate() {
    if (accept("last()")) return {Predicate::Kind::last};
    if (accept("@")) {
      Predicate result{.kind = Predicate::Kind::attribute, .name = name()};
      if (accept("=")) result.value = quoted();
      return result;
    }
    std::uint64_t position = 0;
    const char* end =
        std::from_chars(text_.data() + at_, text_.data() + text_.size(), position).ptr;
    if (position == 0) fail("a position from 1, last() or @name");
    at_ = end - text_.data();
    return {Predicate::Kind::position, position};
  }

  std::string_view name() {
    const std::size_t end =
        find_space_or<'/', '[', ']', '@', '=', '(', ')', '|', '"', '\''>(text_, at_);
    const std::string_view found = text_.substr(at_, end - at_);
    if (found.empty() || found.starts_with('.') || found.find("::") != std::string_view::npos) {
      fail("a name or '*'");
    }
    at_ = end;
    return found;
  }

  std::string_view quoted() {
    if (at_ == text_.size() || (text_[at_] != '"' && text_[at_] != '\'')) fail("a quoted value");
    const std::size_t close = text_.find(text_[at_], at_ + 1);
    if (close == std::string_view::npos) fail("a value with its closing quote");
    const std::size_t open = std::exchange(at_, close + 1);
    return text_.substr(open + 1, close - open - 1);
  }

  bool accept(std::string_view symbol) {
    at_ = skip_space(text_, at_);
    if (!text_.substr(at_).starts_with(symbol)) return false;
    at_ = skip_space(text_, at_ + symbol.size());
    return true;
  }

  [[noreturn]] void fail(std::string_view expected) const {
    const std::string place =
        at_ == text_.size() ? "at its end" : "at '" + std::string(text_.substr(at_)) + "'";
    throw plugin::BadArgument("the path needs " + std::string(expected) + " " + place);
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

Path parse_path(std::string_view text) { return PathParser(text).parse(); }

}  // namespace verbatim::markup
