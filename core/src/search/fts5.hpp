// Sees the matches of a query as FTS5 has them, with the position of every word.
#pragma once

#include <sqlite3.h>

#include <functional>

#include "store/database.hpp"

namespace verbatim {

// Of the table `search_words`.
enum class Column {
  terms,  // The words of the passage.
  stems,  // Those of their stems that need to be indexed.
  about,  // Both, for its title and headings.
};

class WordsMatch {
 public:
  WordsMatch(const Fts5ExtensionApi& api, Fts5Context* context) : api_(api), context_(context) {}

  [[nodiscard]] std::int64_t row() const { return api_.xRowid(context_); }
  [[nodiscard]] int phrase_count() const { return api_.xPhraseCount(context_); }
  // In the whole table: all rows, and those that have a phrase.
  std::int64_t row_count();
  std::int64_t rows_with(int phrase);

  // Calls `take(Column, int position)` for each place of a phrase in this row.
  template <class Take>
  void each_place(int phrase, Take take) {
    Fts5PhraseIter places{};
    int column = -1;
    int position = 0;
    note(api_.xPhraseFirst(context_, phrase, &places, &column, &position));
    for (; status_ == SQLITE_OK && column >= 0;
         api_.xPhraseNext(context_, &places, &column, &position)) {
      take(static_cast<Column>(column), position);
    }
  }

  [[nodiscard]] int status() const { return status_; }

 private:
  void note(int status) { status_ = status_ == SQLITE_OK ? status : status_; }

  const Fts5ExtensionApi& api_;
  Fts5Context* context_;
  int status_ = SQLITE_OK;
};

// In ascending order of their rows. `take` may throw only std::bad_alloc.
void each_match(Database& database, const std::string& expression,
                std::function<void(WordsMatch&)> take);

}  // namespace verbatim
