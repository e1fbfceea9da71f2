// The readers of the rendering, one for each answer.
#pragma once

#include <memory>

#include "markdown/rendering.hpp"

namespace verbatim::markdown {

// It hears of elements, nodes and descriptions, and needs no more.
class ItemReader : public Reader {
 public:
  // Pushes its answer.
  virtual void finish() = 0;
};

std::unique_ptr<Reader> text_reader(std::string_view source, plugin::Runs& runs);
// For `heading` or `link`.
std::unique_ptr<ItemReader> outline_reader(std::string_view source, plugin::Items items);
// For `block` or `image`.
std::unique_ptr<ItemReader> block_reader(std::string_view source, plugin::Items items);

}  // namespace verbatim::markdown
