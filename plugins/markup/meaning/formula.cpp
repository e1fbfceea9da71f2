#include "markup/meaning/formula.hpp"

#include "markup/meaning/glimpse.hpp"
#include "markup/utf8.hpp"

namespace verbatim::markup {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) != 0;
}

bool is_token(std::string_view name) { return is_among(name, {"mi", "mn", "mo", "ms", "mtext"}); }

bool has_two_dimensions(std::string_view name) {
  return is_among(name, {"mfrac", "msup", "msub", "msubsup", "msqrt", "mroot", "munder", "mover",
                         "munderover", "mmultiscripts"});
}

bool is_one_character(std::string_view text) {
  return !text.empty() && first_character(text).size == text.size();
}

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

std::string bracket_in(const StartTag& fenced, std::string_view side, const char* usual) {
  return fenced.has(side) ? without_spaces(fenced.decoded(side)) : usual;
}

// What stands before the child `index` of an `mfenced`. The last separator serves all the rest.
std::string separator_in(const StartTag& fenced, std::size_t index) {
  const std::string all = bracket_in(fenced, "separators", ",");
  std::string_view separator;
  for (std::string_view rest = all; index > 0 && !rest.empty(); --index) {
    separator = rest.substr(0, first_character(rest).size);
    rest.remove_prefix(separator.size());
  }
  return std::string(separator) + (separator == "," || separator == ";" ? " " : "");
}

}  // namespace

void Formula::open(const StartTag& tag) {
  Open element{tag, length(tag.span) != 0 ? local_name(tag.name()) : ""};
  element.is_unseen = (is_open() && hides_next_child(open_.back())) ||
                      is_among(element.name, {"mphantom", "annotation", "annotation-xml"});
  if (!element.is_unseen && !element.name.empty()) {
    if (is_open()) open_as_child(element, open_.back());
    open_as_parent(element);
  }
  // It only marks a place, and the scripts after it count in pairs as before.
  if (is_open() && element.name != "mprescripts") ++open_.back().children;
  open_.push_back(std::move(element));
}

// An action shows one of its children at a time.
bool Formula::hides_next_child(const Open& parent) {
  if (parent.is_unseen || parent.name != "maction") return parent.is_unseen;
  const bool chooses = parent.tag["actiontype"] == "toggle" && parent.tag.has("selection");
  return std::to_string(parent.children + 1) != (chooses ? parent.tag["selection"] : "1");
}

void Formula::close(std::size_t end) {
  const Open& element = open_.back();
  if (!element.closer.empty()) {
    // Its last byte causes a closing bracket, so that the text keeps to the order of the source.
    const bool has_end_tag = source_[end - 1] == '>';
    pen_.generated(has_end_tag ? Span{end - 1, end} : element.tag.span, element.closer);
  }
  if (has_two_dimensions(element.name)) pen_.keep_apart(Apart::words);
  if (is_token(element.name) || element.name == "math") pen_.keep_apart(Apart::digits);
  open_.pop_back();
}

bool Formula::takes(std::string_view text) {
  if (open_.back().is_unseen) return true;
  if (!is_token(open_.back().name) && is_blank(text)) return true;
  // Of the invisible operators, only "times" and the application of `f` leave no gap.
  const bool is_application = text == "\u2061";
  if (!is_application && text != "\u2063" && text != "\u2064") return text == "\u2062";
  if (!is_application || !is_one_character(pen_.last())) pen_.keep_apart(Apart::words);
  return true;
}

// What stands before and after an element because of its place in its parent.
void Formula::open_as_child(Open& element, const Open& parent) {
  const std::size_t index = parent.children;
  const std::string_view name = parent.name;
  const auto separate = [&](std::string_view sign) {
    if (index > 0) pen_.generated(element.tag.span, sign);
  };
  if (name == "mfrac") {
    // One thing above another with no bar, as in a binomial coefficient.
    const std::string_view bar = parent.tag["linethickness"];
    if (bar.starts_with('0') && bar.find_first_of("123456789") == bar.npos) return separate("; ");
    return open_term(element, index > 0 ? "/" : "", Role::operand);
  }
  if (name == "mtable") return separate("; ");
  if (name == "mtr" || name == "mlabeledtr") return separate(", ");
  if (name == "mfenced") return separate(separator_in(parent.tag, index));
  if (!has_two_dimensions(name) || name == "msqrt") return;
  if (index == 0) return open_term(element, "", Role::base);
  if (name == "mroot") {
    element.closer = ")";
    return open_term(element, "^(1/", Role::operand);
  }
  const bool is_raised = name == "msup" || name == "mover" || index % 2 == 0;
  open_script(element, is_raised ? "^" : "_", name.starts_with("mo") || name.starts_with("mun"));
}

void Formula::open_as_parent(Open& element) {
  if (element.name == "math") {
    pen_.keep_apart(Apart::digits);
  } else if (element.name == "mspace" || element.name == "mfrac") {
    pen_.keep_apart(Apart::words);
  } else if (element.name == "msqrt") {
    open_term(element, "√", Role::script);
  } else if (element.name == "mfenced") {
    const StartTag& tag = element.tag;
    pen_.generated(tag.span, bracket_in(tag, "open", "("));
    element.closer.insert(0, bracket_in(tag, "close", ")"));
  }
}

void Formula::open_term(Open& element, const std::string& sign, Role role) {
  const bool is_bare = is_one_term(element, role);
  pen_.generated(element.tag.span, is_bare ? sign : sign + '(');
  if (!is_bare) element.closer.insert(0, ")");
}

// A prime or an accent needs no sign, nor does a script that is left empty.
void Formula::open_script(Open& element, const std::string& sign, bool may_be_accent) {
  const std::string text = without_spaces(glimpse(source_, element.tag.span).text);
  const bool is_accent =
      may_be_accent && element.name == "mo" && is_one_character(text) && text != "∞";
  if (text.empty() || is_accent || text.starts_with("′") || text.starts_with("″")) return;
  open_term(element, sign, Role::script);
}

bool Formula::is_one_term(const Open& element, Role role) const {
  if (is_among(element.name, {"mi", "mn", "mo"})) return true;
  if (element.name == "mfenced" && !bracket_in(element.tag, "open", "(").empty() &&
      !bracket_in(element.tag, "close", ")").empty()) {
    return true;
  }
  if (role != Role::script && is_among(element.name, {"msub", "mover"})) return true;
  if (role == Role::operand && is_among(element.name, {"msup", "msubsup", "msqrt"})) return true;
  const Glimpse seen = glimpse(source_, element.tag.span);
  if (!seen.is_whole) return false;
  const std::string text = without_spaces(seen.text);
  if (text.starts_with('(') && text.find(')') == text.size() - 1) return true;
  const bool is_negative = role == Role::script && (text.starts_with('-') || text.starts_with("−"));
  return seen.pieces <= (is_negative ? 2 : 1) && text.find_first_of("+/=", 1) == text.npos;
}

}  // namespace verbatim::markup
