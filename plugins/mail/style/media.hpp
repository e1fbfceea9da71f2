// Media queries, and a few screens that stand for all on which a message may be read.
#pragma once

#include <limits>
#include <span>
#include <string_view>
#include <vector>

namespace verbatim::mail::style {

struct Screen {
  float width;
  // It meets every condition that is not about width, such as a dark theme or a pointer that
  // hovers. Otherwise it meets none.
  bool is_special;
};

class MediaQueries {
 public:
  // An empty list holds everywhere.
  explicit MediaQueries(std::string_view list);
  // For a condition that is no media query.
  static MediaQueries special() { return MediaQueries("(unknown)"); }

  [[nodiscard]] bool hold_on(Screen screen) const;
  // Adds the widths at which they start or cease to hold.
  void add_breakpoints(std::vector<float>& widths) const;

 private:
  struct Query {
    bool is_negated = false;
    bool is_for_screens = true;
    bool is_special = false;
    float least_width = 0;
    float most_width = std::numeric_limits<float>::max();
  };

  static void read_feature(std::string_view feature, Query& query);

  std::vector<Query> queries_;
};

constexpr std::size_t most_screens = 16;

// A phone and a desktop, and the first few breakpoints that a real screen can have.
std::vector<Screen> screens_for(std::span<const float> breakpoints);

}  // namespace verbatim::mail::style
