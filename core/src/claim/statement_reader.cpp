#include "claim/statement_reader.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "claim/word_classes.hpp"
#include "quote/negations.hpp"
#include "search/words.hpp"
#include "text/character_classes.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr std::int64_t most_named_columns = 1024;
constexpr std::size_t most_headers_of_column = 8;

void add_pauses(Statement& statement, std::string_view between, const Token& pattern) {
  for (std::size_t at = 0; at < between.size();) {
    const auto [code, size] = character_at(between, at);
    const bool is_dash = is_among(code, U"—–") || between.substr(at).starts_with("- ");
    if (is_dash || is_among(code, U",;:.!?()[]\t|，；：。！？（）、")) {
      Token& pause = statement.tokens.emplace_back(pattern);
      pause.role = Token::Role::pause;
      pause.word = pause.written = is_dash ? "-" : between.substr(at, size);
    }
    at += size;
  }
}

bool follows_hyphen(std::string_view text, std::size_t at) {
  const Neighbours around(text, at);
  return is_among(around.before(), U"-‐‑–") && is_in_word(around.before(1));
}

bool starts_with_apostrophe_t(std::string_view text) {
  static const RE2 ending(std::string(apostrophe_pattern) + "[tT]");
  re2::StringPiece rest(text.data(), text.size());
  return RE2::Consume(&rest, ending);
}

// "can't" and "cannot" are "can not".
std::string_view without_not(std::string_view word) {
  if (word == "can" || word == "cannot") return "can";
  if (word == "won") return "will";
  return word == "shan" ? "shall" : word.substr(0, word.size() - 1);
}

}  // namespace

void Columns::add_header(std::string_view text, RowCell header, std::int64_t span) {
  const TableNote note(text, header.slice);
  // The corner often has the scale of the whole table.
  if (header.column == 0 && note.scale != 1) note_ = note.within(note_);
  const std::int64_t end = std::min(header.column + span, most_named_columns);
  if (end > std::ssize(columns_)) columns_.resize(end);
  for (std::int64_t index = header.column; index < end; ++index) {
    Column& column = columns_[index];
    if (column.headers.size() < most_headers_of_column) column.headers.push_back(header.slice);
    column.note = note.within(column.note);
  }
}

void Columns::add_caption(std::string_view text, Slice caption) {
  TableNote note(text, caption);
  // Prose may name a percentage or a unit for any reason.
  if (note.scale == 1) return;
  note.may_be_exempt = false;
  note_ = note_.within(note);
}

std::span<const Slice> Columns::headers_of(std::int64_t column) const {
  if (column >= std::ssize(columns_)) return {};
  return columns_[column].headers;
}

TableNote Columns::note_of(std::int64_t column, const TableNote& of_row) const {
  if (column == 0) return {};
  const TableNote own = column < std::ssize(columns_) ? columns_[column].note : TableNote();
  return of_row.within(own).within(note_);
}

Statement StatementReader::sentence(Slice slice) {
  Statement statement;
  add(statement, slice, figures_of(slice), {});
  statement.is_qualified = !statement.tokens.empty() && (statement.tokens.back().word == "?" ||
                                                         statement.tokens.back().word == "？");
  return statement;
}

Statement StatementReader::row(std::span<const RowCell> cells, const Columns& columns) {
  Statement statement{.is_row = true};
  const TableNote of_row = cells.empty() ? TableNote() : TableNote(text_, cells.front().slice);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const RowCell cell = cells[index];
    if (cell.slice.size() == 0) continue;
    if (!statement.text.empty()) statement.text += "; ";
    for (const Slice header : columns.headers_of(cell.column)) {
      add(statement, header, figures_of(header), {.cell = index, .is_header = true});
      statement.text += ": ";
    }
    add(statement, cell.slice, figures_of(cell, columns.note_of(cell.column, of_row)),
        {.cell = index});
  }
  return statement;
}

std::vector<Figure> StatementReader::figures_of(Slice sentence) const {
  std::vector<Figure> figures = figures_in(text_, sentence, text_language_);
  // "Sales (in millions): 4,200". But "in millions of homes" is no such note.
  if (sentence.of(text_).find("n millions") != std::string_view::npos ||
      sentence.of(text_).find("n thousands") != std::string_view::npos) {
    TableNote note(text_, sentence);
    note.may_be_exempt = true;
    for (Figure& figure : figures) note.apply_to(figure);
  }
  return figures;
}

std::vector<Figure> StatementReader::figures_of(std::span<const RowCell> cells,
                                                const Columns& columns) const {
  std::vector<Figure> all;
  const TableNote of_row = cells.empty() ? TableNote() : TableNote(text_, cells.front().slice);
  for (const RowCell cell : cells) {
    const std::vector<Figure> own = figures_of(cell, columns.note_of(cell.column, of_row));
    all.insert(all.end(), own.begin(), own.end());
  }
  return all;
}

std::vector<Figure> StatementReader::figures_of(RowCell cell, const TableNote& note) const {
  std::vector<Figure> figures = figures_of(cell.slice);
  for (Figure& figure : figures) {
    if (!figure.is_bare) continue;
    read_as_cell(figure, text_, cell.slice);
    note.apply_to(figure);
  }
  return figures;
}

void StatementReader::add(Statement& statement, Slice slice, std::vector<Figure> figures,
                          const Token& pattern) {
  statement.text += slice.of(text_);
  for (Figure& figure : figures) {
    add_words(statement, {slice.start, figure.slice.start}, pattern);
    Token& token = statement.tokens.emplace_back(pattern);
    token.role = Token::Role::figure;
    token.written = figure.slice.of(text_);
    token.figure = statement.figures.size();
    token.is_joined = follows_hyphen(text_, figure.slice.start);
    Token of_unit = pattern;
    of_unit.is_unit = true;
    add_words(statement, {figure.slice.end, figure.end}, of_unit);
    slice.start = figure.end;
    statement.figures.push_back(std::move(figure));
  }
  add_words(statement, slice, pattern);
}

void StatementReader::add_words(Statement& statement, Slice slice, const Token& pattern) {
  const std::string_view text = slice.of(text_);
  const auto add_word = [&](Token::Role role, std::string_view written, std::string_view word) {
    Token& token = statement.tokens.emplace_back(pattern);
    token.role = role;
    token.written = written;
    token.word = word;
    if (role == Token::Role::content) token.stem = stem_of(written);
  };
  std::size_t done = 0;
  for (Words words(text); words.next();) {
    if (words.folded() == punctuation_word) continue;
    add_pauses(statement, Slice{done, words.start()}.of(text), pattern);
    done = words.end();
    const std::string word = words.folded();
    const std::size_t start = words.start();
    const bool is_contracted = word.ends_with('n') && starts_with_apostrophe_t(text.substr(done));
    if (is_contracted && words.next()) done = words.end();
    const std::string_view written = Slice{start, done}.of(text);
    if (is_contracted || word == "cannot") {
      add_word(role_of(without_not(word), "en"), without_not(word), without_not(word));
      add_word(Token::Role::negation, written, "not");
    } else if (count_negations(written) > 0 && !is_condition(word)) {
      add_word(Token::Role::negation, written, word);
    } else {
      add_word(role_of(word, stemmer_.language()), written, word);
    }
    statement.tokens.back().is_joined = follows_hyphen(text_, slice.start + start);
  }
  add_pauses(statement, text.substr(done), pattern);
}

}  // namespace verbatim
