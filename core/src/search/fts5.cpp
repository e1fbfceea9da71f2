#include "search/fts5.hpp"

#include <new>

#include "store/sqlite.hpp"

namespace verbatim {
namespace {

using Take = std::function<void(WordsMatch&)>;
constexpr const char* take_type = "verbatim_take_match";

// An auxiliary function of FTS5, whose argument is a Take.
void show_match(const Fts5ExtensionApi* api, Fts5Context* context, sqlite3_context* result,
                int /*count*/, sqlite3_value** arguments) {
  try {
    WordsMatch match(*api, context);
    (*static_cast<Take*>(SQLITE(sqlite3_value_pointer)(arguments[0], take_type)))(match);
    if (match.status() != SQLITE_OK) SQLITE(sqlite3_result_error_code)(result, match.status());
  } catch (const std::bad_alloc&) {
    SQLITE(sqlite3_result_error_nomem)(result);
  }
}

void define_show_match(Database& database) {
  if (database.integer("SELECT 1 FROM pragma_function_list WHERE name = 'show_match'") != 0) return;
  fts5_api* fts5 = nullptr;
  database.run("SELECT fts5(?)", Pointer{&fts5, "fts5_api_ptr"});
  if (fts5->xCreateFunction(fts5, "show_match", nullptr, show_match, nullptr) != SQLITE_OK) {
    throw std::bad_alloc();
  }
}

}  // namespace

std::int64_t WordsMatch::row_count() {
  sqlite3_int64 count = 0;
  note(api_.xRowCount(context_, &count));
  return count;
}

std::int64_t WordsMatch::rows_with(int phrase) {
  std::int64_t count = 0;
  note(api_.xQueryPhrase(context_, phrase, &count, [](auto*, auto*, void* so_far) {
    ++*static_cast<std::int64_t*>(so_far);
    return SQLITE_OK;
  }));
  return count;
}

void each_match(Database& database, const std::string& expression, Take take) {
  define_show_match(database);
  // The function gives NULL, so no row comes back.
  database.run(
      "SELECT 1 FROM search_words WHERE search_words MATCH ? AND show_match(search_words, ?)",
      expression, Pointer{&take, take_type});
}

}  // namespace verbatim
