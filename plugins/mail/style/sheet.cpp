#include "mail/style/sheet.hpp"

#include <algorithm>

#include "mail/style/syntax.hpp"

namespace verbatim::mail::style {

Sheet::Sheet(std::span<const StyleElement> elements) {
  for (const auto& [css, media] : elements) {
    read(normalized(css), media.empty() ? 0 : add_condition(MediaQueries(normalized(media)), 0));
  }
  choose_screens();
}

std::size_t Sheet::add_condition(MediaQueries queries, std::size_t outer) {
  conditions_.push_back({std::move(queries), outer});
  return conditions_.size() - 1;
}

void Sheet::read(std::string_view css, std::size_t condition) {
  const std::size_t outermost = condition;
  for (std::size_t at = 0, end = 0; at < css.size(); at = end + 1) {
    end = find_outside_brackets(css, at, "{};");
    if (end == css.size()) return;
    const std::string_view prelude = trimmed(css.substr(at, end - at));
    if (css[end] != '{') {
      if (css[end] == '}' && condition != outermost) condition = conditions_[condition].outer;
    } else if (prelude.starts_with("@media")) {
      condition = add_condition(MediaQueries(prelude.substr(6)), condition);
    } else if (prelude.starts_with("@layer")) {
      condition = add_condition(MediaQueries(""), condition);
    } else if (prelude.starts_with("@supports") || prelude.starts_with("@container")) {
      condition = add_condition(MediaQueries::special(), condition);
    } else {
      const std::size_t start = end + 1;
      end = find_outside_brackets(css, start, "}");
      if (!prelude.starts_with('@')) add_rules(prelude, css.substr(start, end - start), condition);
    }
  }
}

void Sheet::add_rules(std::string_view selectors, std::string_view block, std::size_t condition) {
  std::vector<Declaration> declarations = declarations_of(block);
  if (declarations.empty()) return;
  for (const std::string_view written : split(selectors, ",")) {
    std::optional<Selector> selector = Selector::parse(written);
    if (!selector) continue;
    const std::size_t own =
        selector->is_uncertain() ? add_condition(MediaQueries::special(), condition) : condition;
    std::vector<Rule>& rules = rules_[selector->key()];
    rules.push_back({*std::move(selector), blocks_.size(), own});
  }
  blocks_.push_back(std::move(declarations));
}

void Sheet::choose_screens() {
  std::vector<float> breakpoints;
  for (const Condition& condition : std::span(conditions_).subspan(1)) {
    condition.queries.add_breakpoints(breakpoints);
  }
  screens_ = screens_for(breakpoints);
  if (conditions_.size() == 1) screens_.resize(1);
  conditions_.front().screens.set();
  for (Condition& condition : conditions_) {
    for (std::size_t at = 0; at < screens_.size(); ++at) {
      condition.screens[at] =
          conditions_[condition.outer].screens[at] && condition.queries.hold_on(screens_[at]);
    }
  }
}

// The weakest is first.
std::vector<const Sheet::Rule*> Sheet::rules_for(std::span<const Element> path,
                                                 Effort& effort) const {
  std::vector<const Rule*> matched;
  const auto try_rules = [&](const std::string& key) {
    const auto rules = rules_.find(key);
    if (rules == rules_.end()) return;
    for (const Rule& rule : rules->second) {
      if (rule.selector.matches(path, effort)) matched.push_back(&rule);
    }
  };
  try_rules("");
  std::ranges::for_each(path.back().keys, try_rules);
  std::ranges::sort(matched, {}, [](const Rule* rule) {
    return std::pair(rule->selector.specificity(), rule->block);
  });
  effort.spend(matched.size() * screens_.size());
  return matched;
}

std::vector<Cascaded> Sheet::cascade(std::span<const Element> path,
                                     std::span<const Declaration> hints,
                                     std::span<const Declaration> own, Effort& effort) const {
  const std::vector<const Rule*> rules = rules_for(path, effort);
  std::vector<Cascaded> on_screens(screens_.size());
  for (std::size_t screen = 0; screen < screens_.size(); ++screen) {
    for (const bool is_important : {false, true}) {
      const auto apply = [&](std::span<const Declaration> declarations) {
        for (const Declaration& declaration : declarations) {
          if (declaration.is_important != is_important) continue;
          on_screens[screen][static_cast<std::size_t>(declaration.property)] = declaration.value;
        }
      };
      apply(hints);
      for (const Rule* rule : rules) {
        if (conditions_[rule->condition].screens[screen]) apply(blocks_[rule->block]);
      }
      apply(own);
    }
  }
  return on_screens;
}

}  // namespace verbatim::mail::style
