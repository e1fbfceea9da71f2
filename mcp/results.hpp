// What the results of the tools are made of.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "mcp/tool.hpp"

namespace verbatim::mcp {

// The list of a result, which takes items for as long as there is room. It cuts their long texts.
class Items {
 public:
  explicit Items(std::int64_t most) : most_(most) {}

  bool add(const Record& item);

  [[nodiscard]] const List& list() const { return list_; }
  // Whether an item has been refused.
  [[nodiscard]] bool is_cut() const { return is_cut_; }

 private:
  std::int64_t most_;
  List list_;
  std::size_t bytes_ = 0;
  bool is_cut_ = false;
};

// Sources that could not be looked at.
class Problems {
 public:
  explicit Problems(const Library& library) : spelling_(library.spelling) {}

  TakeProblem taker() {
    return [this](const std::string& source, const Error& error) {
      items_.add({{"source", source}, {"message", spell_remedies(error.what(), spelling_)}});
    };
  }

  Record added_to(Record result) const {
    if (!items_.list().empty()) result.add("problems", items_.list());
    return result;
  }

 private:
  Spelling spelling_;
  Items items_{5};
};

// Copies those of the fields that `from` has, unless they are null or an empty list.
void copy_fields(const Record& from, std::initializer_list<const char*> names, Record& to);
Record picked(const Record& record, std::initializer_list<const char*> names);
// Copies the fields that say where a reader finds some text, and how far it can be trusted.
void copy_location(const Record& from, Record& to);

// Adds the `url` that a person can open, if there is one. That of a PDF has the record's page.
Record with_link(Record record, std::string_view format = {});
Record with_warnings(Record result, const Library& library, const std::vector<Warning>& warnings);

Selection selection_in(const Record& arguments);

}  // namespace verbatim::mcp
