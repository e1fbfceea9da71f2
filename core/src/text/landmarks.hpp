// What an adapter's marks say about positions in canonical text.
#pragma once

#include <verbatim/plugin.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/packed_list.hpp>

#include "text/place_names.hpp"
#include "text/slice.hpp"

namespace verbatim {

// Each `at` is where the text before the mark ends, so white space may follow it. They ascend.
struct Landmarks {
  struct Page {
    std::size_t at;
    std::uint64_t position;  // Where it starts, as the adapter counts.

    friend bool operator==(const Page&, const Page&) = default;
  };

  struct Anchor {
    std::size_t at;

    using Numbers = PackedNumbers<1>;
    [[nodiscard]] Numbers numbers() const { return {at}; }
    static Anchor from_numbers(const Numbers& numbers) { return {numbers[0]}; }

    friend bool operator==(const Anchor&, const Anchor&) = default;
  };

  struct Place {
    std::size_t at;
    PlaceName name;  // In `place_names`.

    using Numbers = PackedNumbers<4>;
    [[nodiscard]] Numbers numbers() const { return {at, name.start, name.size, name.number}; }
    static Place from_numbers(const Numbers& numbers) {
      const auto [position, start, size, number] = numbers;
      return {position,
              {start, static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(number)}};
    }

    friend bool operator==(const Place&, const Place&) = default;
  };

  struct Box {
    std::size_t at;
    float x0, y0, x1, y1;
    std::uint32_t page;  // From 1.
    bool starts_line;
    bool is_recognized = false;
    std::int16_t confidence = -1;  // In percent, if OCR has said.
    std::uint16_t angle = 0;  // Degrees clockwise. No answer has it, so a store does not keep it.

    friend bool operator==(const Box&, const Box&) = default;
  };

  std::vector<Page> pages;  // Text before the first page mark is a page of its own.
  // The rest is there only with the source map.
  PackedList<Anchor> anchors;
  PackedList<Place> places;
  PlaceNames place_names;
  std::vector<Box> boxes;
  PackedList<Slice> unbroken;  // Table rows and preformatted blocks, in the order of their ends.
  std::vector<Slice> hidden;   // What a reader sees only on asking. These do not overlap.

  // The memory that they fill, if none are packed.
  [[nodiscard]] std::uint64_t bytes() const;
  // The number of the page that a position is on; 0 if there are no pages.
  [[nodiscard]] std::size_t page_at(std::size_t at) const;
  // Empty if it has no name.
  [[nodiscard]] std::string place_at(std::size_t at) const;
  // Those of the words of some text, which has no white space at its ends.
  [[nodiscard]] std::span<const Box> boxes_of(Slice slice) const;
  // One box for each line of such a text.
  [[nodiscard]] std::vector<Box> lines_of(Slice slice) const;

  // From the bytes of a verbatim_box, on the last page. Throws a ContractFault.
  [[nodiscard]] Box box_from(std::string_view bytes, std::size_t at) const;

  // The end of the text has been taken back.
  void cut_at(std::size_t size);

  // Hands over each position, so that it can be moved.
  template <class Move>
  void each_position(Move move) {
    const auto move_ends = [&](Slice& slice) {
      move(slice.start);
      move(slice.end);
    };
    for (Page& page : pages) move(page.at);
    for (std::size_t i = 0; i < anchors.size(); ++i) move(anchors.edit(i).at);
    for (std::size_t i = 0; i < places.size(); ++i) move(places.edit(i).at);
    for (Box& box : boxes) move(box.at);
    for (std::size_t i = 0; i < unbroken.size(); ++i) move_ends(unbroken.edit(i));
    for (Slice& slice : hidden) move_ends(slice);
  }

  friend bool operator==(const Landmarks&, const Landmarks&) = default;
};

}  // namespace verbatim
