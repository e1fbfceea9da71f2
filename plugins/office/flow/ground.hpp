// Whether text can be told from what it is drawn on. Where that is in doubt, it can.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace verbatim::office {

using Rgb = std::array<std::uint8_t, 3>;

// What letters are drawn in, or what a run, a paragraph, a cell, a shape or a page is filled with.
struct Paint {
  enum Kind : std::uint8_t {
    none,  // Transparent; or for letters, whichever colour stands out.
    solid,
    varied,  // A picture, a pattern or an unknown colour.
  };

  // Six hexadecimal digits, with or without a `#`. Anything else is varied.
  static Paint of(std::string_view hexadecimal);

  [[nodiscard]] Paint over(Paint under) const { return kind == none ? under : *this; }
  // Whether both are solid, and too alike for one to be read on the other.
  [[nodiscard]] bool blends_with(Paint other) const;
  [[nodiscard]] bool stands_out_on(Paint page) const { return kind != none && !blends_with(page); }

  Kind kind = none;
  Rgb colour = {};
};

inline constexpr Paint black_paint{Paint::solid, {0, 0, 0}};
inline constexpr Paint white_paint{Paint::solid, {255, 255, 255}};
inline constexpr Paint varied_paint{Paint::varied};

// What is painted on the pages of a story. A file does not say where on its page a paragraph falls,
// so a picture that lies behind text may lie behind any text of that page.
struct Backdrops {
  // The same, for text whose page is not known.
  [[nodiscard]] Backdrops on_any_page() const {
    return {.is_on_every_page = is_on_every_page || !behind_text.empty(), .has_paint = has_paint};
  }

  // Each is a position in the markup.
  std::vector<std::uint64_t> page_breaks = {};
  std::vector<std::uint64_t> behind_text = {};
  bool is_on_every_page = false;
  bool has_paint = false;  // Anything at all that a text box could lie over.
};

// What a text is known to stand on, short of its page.
struct Footing {
  Paint fill = {};
  bool is_floating = false;  // It is placed freely, as a text box is.
};

// The pages of one story.
class Ground {
 public:
  // Nothing is hidden by a page that is not known.
  Ground() = default;
  // `survey` is called at most once, and only for text that has the colour of the page.
  Ground(Paint page, std::function<Backdrops()> survey) : page_(page), survey_(std::move(survey)) {}

  // Whether letters of `ink` cannot be seen at that position of the markup.
  bool hides(Paint ink, Footing footing, std::uint64_t position);

 private:
  void take_survey();
  [[nodiscard]] std::size_t page_at(std::uint64_t position) const;

  Paint page_ = varied_paint;
  std::function<Backdrops()> survey_;
  Backdrops backdrops_;
  std::vector<bool> has_backdrop_;  // By page.
};

}  // namespace verbatim::office
