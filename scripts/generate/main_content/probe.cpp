// Shows the training script what the HTML adapter sees, so that no feature is written twice.
//
//   verbatim-main-probe words PAGE...   A line for each page, element and block, with its words
//   verbatim-main-probe judge PAGE...   For each block, the bytes of its Features, its logit from
//                                       the first forest as 4 bytes, and 1 if it is kept or else 0
//
// `judge` reads a model from stdin: three arrays as they lie in memory, each after its count.
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "webpage/main/choice.hpp"
#include "webpage/main/labels.hpp"

namespace {

using namespace verbatim;
using namespace verbatim::webpage::main_content;

template <class Value>
void write(const Value& value) {
  std::cout.write(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Value>
std::vector<Value> read_array() {
  std::uint32_t count = 0;
  std::cin.read(reinterpret_cast<char*>(&count), sizeof count);
  std::vector<Value> values(count);
  std::cin.read(reinterpret_cast<char*>(values.data()), std::span(values).size_bytes());
  return values;
}

// The adapter's own text, cut into the layout's blocks.
struct BlockTexts {
  std::string_view html;
  std::span<const Block> blocks;
  std::vector<std::string> texts = std::vector<std::string>(blocks.size());
  std::size_t current = 0;

  void add(const verbatim_run& run) {
    if (run.kind != VERBATIM_RUN_VERBATIM && run.kind != VERBATIM_RUN_REPLACEMENT) {
      texts[current] += ' ';
      return;
    }
    while (current + 1 < blocks.size() && run.span.start >= blocks[current].span.end) ++current;
    texts[current] += run.kind == VERBATIM_RUN_VERBATIM ? markup::slice(html, run.span)
                                                        : std::string_view(run.text, run.text_size);
  }
};

std::vector<std::string> texts_of(const markup::Page& page, const Layout& layout) {
  BlockTexts texts{page.html, layout.blocks};
  const verbatim_sink sink{
      .size = sizeof sink,
      .context = &texts,
      .runs = [](const verbatim_sink* self, const verbatim_run* runs, std::uint64_t count,
                 std::uint64_t /*stride*/) -> verbatim_status {
        for (const verbatim_run& run : std::span(runs, count)) {
          static_cast<BlockTexts*>(self->context)->add(run);
        }
        return VERBATIM_OK;
      },
      .warn = [](const verbatim_sink*, verbatim_string, verbatim_string, verbatim_span) {}};
  plugin::Runs runs(sink);
  markup::push_text(page, runs);
  runs.flush();
  return std::move(texts.texts);
}

void print_words(const markup::Page& page, const Layout& layout) {
  std::cout << "page\n";
  if (layout.blocks.empty()) return;
  for (const Element& element : std::span(layout.elements).subspan(1)) {
    std::cout << "element\t" << element.parent << ' ' << element.first_block << ' '
              << element.end_block << '\t';
    const Labels labels(page.html, element);
    for (const Word word : labels.words()) std::cout << word << ' ';
    std::cout << '\n';
  }
  const std::vector<std::string> texts = texts_of(page, layout);
  for (std::size_t at = 0; at < texts.size(); ++at) {
    std::cout << "block\t" << layout.blocks[at].element << '\t';
    for (const Word word : layout.words_of(layout.blocks[at])) std::cout << word << ' ';
    std::cout << '\t' << markup::collapse_space(texts[at]) << '\n';
  }
}

void print_judgement(const Model& model, const markup::Page& page, const Layout& layout) {
  if (layout.blocks.empty()) return;
  Judgement judgement = judge(model, page.html, layout);
  const std::vector<bool> kept = choose_blocks(layout, judgement);
  std::vector<int> logits(kept.size());
  add_votes(model.first, judgement.survey.features, logits);
  for (std::size_t at = 0; at < kept.size(); ++at) {
    Features& features = judgement.survey.features[at];
    if (model.first.empty()) features.opinion = {};
    write(features);
    write(logits[at]);
    write(static_cast<char>(kept[at]));
  }
}

// A page that the adapter declines has no blocks, and counts as missed.
Layout layout_of(const markup::Page& page) try {
  return read_layout(page);
} catch (const plugin::Decline&) {
  return {};
}

template <class Print>
void for_each_page(std::span<char*> paths, Print print) {
  plugin::Limits limits{.size = sizeof limits};
  limits.depth = limits.nodes = limits.attributes = limits.string_bytes = UINT64_MAX;
  for (const char* path : paths) {
    std::ifstream file;
    file.exceptions(std::ios::failbit);
    file.open(path, std::ios::binary);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    const markup::Page page{bytes.view(), markup::Dialect::html, limits};
    print(page, layout_of(page));
  }
}

}  // namespace

int main(int count, char** values) try {
  std::ios::sync_with_stdio(false);
  std::cin.exceptions(std::ios::failbit);
  const std::span arguments(values, count);
  const std::string_view command = count > 1 ? arguments[1] : "";
  if (command == "words") {
    for_each_page(arguments.subspan(2), print_words);
  } else if (command == "judge") {
    const auto words = read_array<WordWeights>();
    const auto first = read_array<DecisionTree>();
    const auto second = read_array<DecisionTree>();
    const Model model{Lexicon(words), first, second};
    for_each_page(arguments.subspan(2), [&](const markup::Page& page, const Layout& layout) {
      print_judgement(model, page, layout);
    });
  } else {
    throw std::invalid_argument("the command is `words` or `judge`");
  }
} catch (const std::exception& error) {
  std::cerr << "verbatim-main-probe: " << error.what() << '\n';
  return 1;
}
