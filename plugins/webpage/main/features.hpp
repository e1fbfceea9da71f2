// What the model is told about each block. The trees name a feature by its offset in Features, so
// after any change to these structs, or to what fills them, train the model again.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace verbatim::webpage::main_content {

// One feature. Trees only compare, so a coarse scale will do.
using Level = std::int8_t;

inline Level clamped(int value) { return static_cast<Level>(std::clamp(value, -127, 127)); }
inline Level percent(float part, float whole) {
  return static_cast<Level>(std::clamp(100 * part / (whole + 0.001F), -127.0F, 127.0F));
}
// About 4 * log2(1 + amount), read from the bits of the float.
inline Level magnitude(float amount) {
  return static_cast<Level>(
      (std::bit_cast<std::int32_t>(std::clamp(amount, 0.0F, 1e9F) + 1) >> 21) - 4 * 127);
}
inline Level magnitude(std::unsigned_integral auto count) {
  return magnitude(static_cast<float>(count));
}
inline Level signed_magnitude(float amount) {
  return amount < 0 ? static_cast<Level>(-magnitude(-amount)) : magnitude(amount);
}

// In what follows, "prose" is the length of long, punctuated text outside links, and "wording" is
// the sum of the learned weights of a text's words.

// A block in brief, which its neighbours are told too.
struct BriefFeatures {
  Level length;
  Level linked;
  Level kind;
  Level wording;
  Level ending;
  Level path_weight;  // Of the labels of all its elements, against the page's prose.
};

struct TextFeatures {
  Level links;
  Level link_target;
  Level emphasized;
  Level in_controls;
  Level in_code;
  Level commas;
  Level stops;
  Level digits;
  Level capitals;
  Level line_breaks;
  Level images;
  Level inputs;
  Level markup_before;
  Level markup_within;
  Level in_title;
  Level in_description;
  Level copies;
  Level copies_before;
};

// What the elements around a block say, from the document down.
struct PathFeatures {
  Level in_main;
  Level in_article;  // The share of the page's prose that the nearest `article` has, or -1.
  Level in_navigation;
  Level in_aside;
  Level in_header;
  Level in_footer;
  Level in_form;
  Level in_figure;
  Level in_quote;
  Level in_table;
  Level in_list;
  Level folded;
  Level weight;
  Level own_weight;
  Level least_weight;
  Level least_weight_prose;  // The share of the page's prose in that element.
  Level least_local_weight;  // Of the elements that hold neither the headline nor the core.
  Level greatest_weight;
  Level container;  // The best of them as a container of prose, against the page's best.
  Level depth_from_core;
  Level depth_from_headline;
  Level prose_with_core;  // In the innermost element that also holds the core.
  Level prose_with_headline;
  Level repeats;  // Of the nearest element that has many like it, such as a card or a comment.
  Level repeat_length;
  Level repeat_linked;
  Level repeat_prose;  // Of all its like together.
};

// An element that holds several blocks.
struct BoxFeatures {
  Level blocks;
  Level block_length;
  Level linked;
  Level prose;
  Level prose_share;
  Level wording;
  Level weight;
  Level opening_wording;
  Level images;
};

// All the blocks whose elements have the same tags and classes.
struct KinFeatures {
  Level blocks;
  Level block_length;
  Level linked;
  Level prose_share;
  Level wording;
};

// The core is the element with the most prose directly in it.
struct PlaceFeatures {
  Level blocks_before;
  Level prose_before;
  Level blocks_from_headline;
  Level prose_from_headline;
  Level blocks_from_core;
  Level prose_from_core;
  Level blocks_from_heading;
  Level blocks_to_prose;
  Level blocks_from_prose;
  Level place_in_box;
  Level worst_heading_since_core;
};

struct PageFeatures {
  Level blocks;
  Level prose;
  Level linked;
  Level core_share;
  Level main_share;  // Of the prose, in `main`.
  Level type;
};

// What the first forest made of an element's blocks.
struct BoxOpinion {
  Level mean;
  Level share;  // Of all that it took for main.
};

// What the first forest made of a block and of its surroundings. The body is the element, and the
// stretch is the row of blocks, that best agrees with it.
struct OpinionFeatures {
  Level own;
  std::array<Level, 2> before;
  std::array<Level, 2> after;
  std::array<Level, 2> trend_before;  // Over a short and a long way.
  std::array<Level, 2> trend_after;
  std::array<BoxOpinion, 3> boxes;
  BoxOpinion branch;  // The outermost element around it that has less than half of the main text.
  BoxOpinion kin;
  BoxOpinion section;  // From one heading to the next.
  Level heading;
  Level share_before;
  Level blocks_from_body;
  Level blocks_from_stretch;
  Level depth_from_body;
  Level body_mean;
  Level body_share;
  Level page_amount;
  Level page_mean;
  Level page_certainty;
};

struct Features {
  BriefFeatures own;
  BriefFeatures before;
  BriefFeatures after;
  BriefFeatures heading;
  TextFeatures text;
  PathFeatures path;
  std::array<BoxFeatures, 3> boxes;  // Outwards, each with at least twice the blocks of the last.
  KinFeatures kin;
  PlaceFeatures place;
  PageFeatures page;
  OpinionFeatures opinion;  // Zero for the first forest.
};

}  // namespace verbatim::webpage::main_content
