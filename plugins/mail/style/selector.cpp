#include "mail/style/selector.hpp"

#include <algorithm>
#include <functional>

#include "mail/style/syntax.hpp"

namespace verbatim::mail::style {

Element::Element(std::string_view name, const markup::StartTag& start_tag, bool is_first_child)
    : tag(start_tag), keys{markup::to_lower(name)} {
  if (is_first_child) keys.emplace_back(":first-child");
  if (tag.has("id")) keys.push_back('#' + markup::to_lower(tag.decoded("id")));
  const std::string classes = markup::to_lower(tag.decoded("class"));
  for (std::string_view rest = classes; !rest.empty();) {
    keys.push_back('.' + std::string(markup::take_word(rest)));
  }
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
}

// ---- Parsing ----

std::optional<Selector> Selector::parse(std::string_view css) {
  Selector selector;
  while (!(css = trimmed(css)).empty()) {
    const char combinator = css.front();
    if (combinator == '>' || combinator == '+' || combinator == '~') {
      if (selector.compounds_.empty()) return std::nullopt;
      css = trimmed(css.substr(1));
    }
    if (combinator == '+' || combinator == '~') {
      selector.compounds_.clear();
      selector.is_uncertain_ = true;
    }
    selector.compounds_.push_back({.is_child = combinator == '>'});
    if (!selector.take_compound(css)) return std::nullopt;
  }
  return selector.compounds_.empty() ? std::nullopt : std::optional(std::move(selector));
}

bool Selector::take_compound(std::string_view& css) {
  std::vector<std::string>& keys = compounds_.back().wanted.keys;
  const std::size_t size = css.size();
  if (css.starts_with('*')) {
    css.remove_prefix(1);
  } else if (std::string name = take_name(css); !name.empty()) {
    keys.push_back(std::move(name));
    ++specificity_[2];
  }
  while (!css.empty() && std::string_view("#.[:").find(css.front()) != std::string_view::npos) {
    const char sign = css.front();
    css.remove_prefix(1);
    ++specificity_[sign == '#' ? 0 : 1];
    if (sign == '#' || sign == '.') {
      keys.push_back(sign + take_name(css));
    } else if (!(sign == '[' ? take_attribute(css) : take_pseudo_class(css))) {
      return false;
    }
  }
  return css.size() < size;
}

bool Selector::take_attribute(std::string_view& css) {
  const std::size_t end = find_outside_brackets(css, 0, "]");
  if (end == css.size()) return false;
  std::string_view rest = trimmed(css.substr(0, end));
  css.remove_prefix(end + 1);
  AttributeTest& test =
      compounds_.back().wanted.attributes.emplace_back(AttributeTest{take_name(rest)});
  rest = trimmed(rest);
  if (rest.empty()) return true;
  test.relation = rest.front();
  rest = trimmed(rest.substr(rest.find('=') + 1));
  const bool is_quoted = rest.starts_with('"') || rest.starts_with('\'');
  test.value =
      is_quoted ? unescaped(rest.substr(1, rest.rfind(rest.front()) - 1)) : take_name(rest);
  return true;
}

bool Selector::take_pseudo_class(std::string_view& css) {
  const std::string name = take_name(css);
  if (name.empty() || name == "before" || name == "after" || name.starts_with("first-l")) {
    return false;
  }
  std::string_view argument;
  if (css.starts_with('(')) {
    const std::size_t end = find_outside_brackets(css, 1, ")");
    argument = css.substr(1, end - 1);
    css.remove_prefix(std::min(end + 1, css.size()));
  }
  if (name == "not" && argument.find('(') == std::string_view::npos) {
    add_negation(argument);
  } else if (name == "first-child") {
    compounds_.back().wanted.keys.emplace_back(":first-child");
  } else if (name == "root") {
    compounds_.back().wanted.keys.emplace_back("html");
  } else if (name == "link") {
    compounds_.back().wanted.keys.emplace_back("a");
  } else {
    is_uncertain_ = true;
  }
  return true;
}

// The list has no brackets, so this is never reached from itself.
void Selector::add_negation(std::string_view list) {
  std::array<std::uint32_t, 3> most{};
  for (const std::string_view written : split(list, ",")) {
    std::optional<Selector> inner = parse(written);
    if (!inner || inner->is_uncertain_ || inner->compounds_.size() != 1) {
      is_uncertain_ = true;
      continue;
    }
    most = std::max(most, inner->specificity_);
    compounds_.back().unwanted.push_back(std::move(inner->compounds_.front().wanted));
  }
  // It counts as its strongest argument does, and not as a pseudo-class (Selectors 4, 17).
  --specificity_[1];
  std::ranges::transform(specificity_, most, specificity_.begin(), std::plus());
}

std::string Selector::key() const {
  const std::vector<std::string>& keys = compounds_.back().wanted.keys;
  return keys.empty() ? "" : keys.back();
}

// ---- Matching ----

bool Selector::AttributeTest::passes(const markup::StartTag& tag) const {
  if (!tag.has(name)) return false;
  const std::string own = markup::to_lower(tag.decoded(name));
  switch (relation) {
    case '=':
      return own == value;
    case '~':
      return markup::has_any_word(own, std::array{std::string_view(value)});
    case '|':
      return own == value || own.starts_with(value + '-');
    case '^':
      return own.starts_with(value);
    case '$':
      return own.ends_with(value);
    default:
      return own.find(value) != std::string::npos;
  }
}

bool Selector::Tests::pass(const Element& element, Effort& effort) const {
  constexpr std::size_t bytes_per_step = 32;
  effort.spend(1 + keys.size());
  const auto has = [&](const std::string& key) {
    return std::ranges::binary_search(element.keys, key);
  };
  const auto passes = [&](const AttributeTest& test) {
    effort.spend((1 + markup::length(element.tag.span) / bytes_per_step) *
                 (1 + test.value.size() / bytes_per_step));
    return test.passes(element.tag);
  };
  return std::ranges::all_of(keys, has) && std::ranges::all_of(attributes, passes);
}

bool Selector::Compound::matches(const Element& element, Effort& effort) const {
  const auto pass = [&](const Tests& tests) { return tests.pass(element, effort); };
  return pass(wanted) && std::ranges::none_of(unwanted, pass);
}

// The compounds that ">" joins make a chain. The last chain must end at the element, and each one
// before it takes the nearest ancestors that it can, which leaves the most for the others.
bool Selector::matches(std::span<const Element> path, Effort& effort) const {
  const auto fits = [&](const Compound& compound, const Element& element) {
    return compound.matches(element, effort);
  };
  for (std::span<const Compound> rest = compounds_; !rest.empty();) {
    std::size_t size = 1;
    while (rest[rest.size() - size].is_child) ++size;
    effort.spend(size);
    while (path.size() >= size && !std::ranges::equal(rest.last(size), path.last(size), fits)) {
      if (rest.size() == compounds_.size()) return false;
      path = path.first(path.size() - 1);
    }
    if (path.size() < size) return false;
    path = path.first(path.size() - size);
    rest = rest.first(rest.size() - size);
  }
  return true;
}

}  // namespace verbatim::mail::style
