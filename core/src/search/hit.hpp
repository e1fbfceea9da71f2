#pragma once

#include <optional>
#include <string>
#include <variant>
#include <verbatim/store.hpp>

#include "cache/stored_text.hpp"
#include "search/passages.hpp"
#include "search/question.hpp"
#include "search/snippet.hpp"

namespace verbatim {

// A passage that the index gave for a query.
struct Match {
  std::string label;
  double score = 0;
  Passage passage;
  std::string language;  // Of its document.
  std::string format;
};

struct Hit {
  struct Text {
    Range range;
    Origin origin;
  };

  struct Page {
    std::size_t number;
    Range range;
  };

  std::string source;
  std::string document_id;
  std::string format;
  double score;
  Snippet snippet;
  std::vector<std::string> headings = {};
  Text words;  // Those that match best.
  Location location;
  std::string passage_text;
  Text passage;
  std::vector<Page> pages = {};  // Of the passage, if it lies on several.
  std::string table_header = {};
  std::string chunk_id = {};
  std::optional<std::string> title;
  Byline byline;
  std::vector<Warning> warnings = {};  // Of its whole document.
};

Record record_of(Hit hit, const RecordOptions& options);

// Makes the hits of one document. Their text and places come from its rendition and not
// from the index, so they are right even if that is stale.
class Hits {
 public:
  using Query = std::variant<SearchQuery, Question>;

  Hits(StoredText& text, std::string document_id, const Query& query, const SearchOptions& options)
      : text_(text), document_id_(std::move(document_id)), query_(query), options_(options) {}

  // Nothing if the passage does not have the words after all, or not in its main content.
  std::optional<Hit> hit_for(const Match& match);
  // Whether the index has been wrong about the text.
  [[nodiscard]] bool is_stale() const { return is_stale_; }

 private:
  struct Found {
    Slice passage;  // With `main`, the part of it that is shown.
    Occurrences words;
  };

  std::optional<Occurrences> find_in(std::string_view text);
  std::optional<Found> find_in(const Rendition& rendition, const Passage& passage);
  void keep_to_one_page(const Rendition& rendition, Found& found);
  std::string table_header_above(Range passage, std::size_t first, std::size_t words);

  StoredText& text_;
  std::string document_id_;
  const Query& query_;
  const SearchOptions& options_;
  std::optional<Stemmer> stemmer_;
  bool is_stale_ = false;
};

}  // namespace verbatim
