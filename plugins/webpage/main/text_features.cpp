#include "webpage/main/text_features.hpp"

#include <bitset>
#include <cmath>

#include "webpage/main/first_seen.hpp"

namespace verbatim::webpage::main_content {
namespace {

// A few words. Now and then it takes another word for one of them.
class WordSet {
 public:
  explicit WordSet(std::span<const Word> words) {
    for (const Word word : words) bits_[bit_of(word)] = true;
  }

  // Between 0 and 100. A short text cannot reach the top, since it may match by chance.
  [[nodiscard]] Level share_of(std::span<const Word> words) const {
    int found = 0;
    for (const Word word : words) found += bits_[bit_of(word)] ? 1 : 0;
    return percent(static_cast<float>(found), static_cast<float>(words.size() + 1));
  }

 private:
  static std::size_t bit_of(Word word) { return scramble(word) >> 52U; }

  std::bitset<4096> bits_;
};

Level ending_of(char last_byte) {
  enum Ending : Level { sign, digit, letter, beyond_ascii, colon, question, quote, stop };
  if (last_byte == '.') return stop;
  if (last_byte == '"' || last_byte == ')') return quote;
  if (last_byte == '?' || last_byte == '!') return question;
  if (last_byte == ':') return colon;
  if (static_cast<unsigned char>(last_byte) >= 0x80) return beyond_ascii;
  if (markup::is_alpha(last_byte)) return letter;
  return markup::is_digit(last_byte) ? digit : sign;
}

Level link_target_of(std::string_view html, const Block& block) {
  enum Target : Level { no_link, nowhere, same_page, relative, absolute };
  if (block.links == 0) return no_link;
  const auto href = markup::find_attribute(html, block.first_link, "href");
  const std::string_view target = href ? markup::slice(html, href->value) : "";
  if (target.empty() || target == "#" || target.starts_with("javascript:")) return nowhere;
  if (target.starts_with('#')) return same_page;
  return target.starts_with("http") || target.starts_with("//") ? absolute : relative;
}

Level wording_of(std::span<const Word> words, const Lexicon& lexicon) {
  int sum = 0;
  for (const Word word : words) sum += lexicon[word].in_text;
  return clamped(
      static_cast<int>(static_cast<float>(sum) / std::sqrt(static_cast<float>(words.size() + 1))));
}

void count_copies(const Layout& layout, std::span<Features> features) {
  FirstSeen first_seen(layout.blocks.size());
  std::vector<Index> first(layout.blocks.size());
  std::vector<Index> copies(layout.blocks.size());
  for (Index at = 0; at < layout.blocks.size(); ++at) {
    const Block& block = layout.blocks[at];
    std::uint64_t hash = scramble(static_cast<std::uint64_t>(block.length));
    for (const Word word : layout.words_of(block)) hash = combine(hash, word);
    first[at] = first_seen(hash, at);
    features[at].text.copies_before = magnitude(copies[first[at]]++);
  }
  for (Index at = 0; at < first.size(); ++at)
    features[at].text.copies = magnitude(copies[first[at]]);
}

}  // namespace

void describe_texts(std::string_view html, const Layout& layout, const Lexicon& lexicon,
                    std::span<Features> features) {
  const WordSet title(layout.title);
  const WordSet description(layout.description);
  std::size_t last_end = layout.blocks.front().span.start;
  for (Index at = 0; at < layout.blocks.size(); ++at) {
    const Block& block = layout.blocks[at];
    const std::span<const Word> words = layout.words_of(block);
    features[at].own = {.length = magnitude(block.length),
                        .linked = percent(block.linked, block.length),
                        .wording = wording_of(words, lexicon),
                        .ending = ending_of(block.last_byte)};
    features[at].text = {
        .links = magnitude(block.links),
        .link_target = link_target_of(html, block),
        .emphasized = percent(block.emphasized, block.length),
        .in_controls = percent(block.in_controls, block.length),
        .in_code = percent(block.in_code, block.length),
        .commas = magnitude(block.commas),
        .stops = magnitude(block.stops),
        .digits = percent(block.digits, block.length),
        .capitals = percent(block.capitals, block.length),
        .line_breaks = magnitude(block.line_breaks),
        .images = magnitude(block.images),
        .inputs = magnitude(block.inputs),
        .markup_before = magnitude(block.span.start - std::min(last_end, block.span.start)),
        .markup_within = percent(block.length, static_cast<float>(markup::length(block.span))),
        .in_title = title.share_of(words),
        .in_description = description.share_of(words)};
    last_end = block.span.end;
  }
  count_copies(layout, features);
}

float prose_of(const Block& block) {
  constexpr float longest_label = 30;
  const float plain = block.length - block.linked - block.in_controls - longest_label;
  return std::max(plain, 0.0F) * (block.commas + block.stops > 0 ? 1.0F : 0.4F);
}

}  // namespace verbatim::webpage::main_content
