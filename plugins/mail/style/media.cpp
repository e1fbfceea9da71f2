#include "mail/style/media.hpp"

#include <algorithm>

#include "mail/style/syntax.hpp"

namespace verbatim::mail::style {

MediaQueries::MediaQueries(std::string_view list) {
  for (const std::string_view written : split(list, ",")) {
    Query& query = queries_.emplace_back();
    for (std::string_view word : words_of(written)) {
      if (word.starts_with("and(")) word.remove_prefix(3);
      if (word.starts_with('(')) {
        read_feature(word.substr(1, word.find(')') - 1), query);
      } else if (word == "not") {
        query.is_negated = true;
      } else if (word != "only" && word != "and" && word != "screen" && word != "all") {
        query.is_for_screens = false;
      }
    }
  }
  if (queries_.empty()) queries_.emplace_back();
}

void MediaQueries::read_feature(std::string_view feature, Query& query) {
  const std::vector<std::string_view> sides = split(feature, ":");
  const std::optional<float> width = sides.size() == 2 ? pixels_of(sides[1]) : std::nullopt;
  if (width && (sides[0] == "min-width" || sides[0] == "min-device-width")) {
    query.least_width = std::max(query.least_width, *width);
  } else if (width && (sides[0] == "max-width" || sides[0] == "max-device-width")) {
    query.most_width = std::min(query.most_width, *width);
  } else {
    query.is_special = true;
  }
}

bool MediaQueries::hold_on(Screen screen) const {
  return std::ranges::any_of(queries_, [&](const Query& query) {
    const bool fits = query.is_for_screens && (screen.is_special || !query.is_special) &&
                      screen.width >= query.least_width && screen.width <= query.most_width;
    return fits != query.is_negated;
  });
}

void MediaQueries::add_breakpoints(std::vector<float>& widths) const {
  for (const Query& query : queries_) {
    widths.insert(widths.end(), {query.least_width, query.most_width});
  }
}

std::vector<Screen> screens_for(std::span<const float> breakpoints) {
  constexpr float narrowest = 240;
  constexpr float widest = 3840;
  std::vector<Screen> screens;
  const auto add = [&](float width) {
    if (width < narrowest || width > widest || screens.size() == most_screens) return;
    if (std::ranges::count(screens, width, &Screen::width) != 0) return;
    screens.insert(screens.end(), {{width, false}, {width, true}});
  };
  add(1280);
  if (!breakpoints.empty()) add(320);
  std::ranges::for_each(breakpoints, add);
  return screens;
}

}  // namespace verbatim::mail::style
