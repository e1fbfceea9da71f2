// Uses the index to find the few documents that may hold some words.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <verbatim/store.hpp>

#include "store/store_file.hpp"

namespace verbatim {

class Candidates {
 public:
  // `key` is the same whenever the document is.
  struct Candidate {
    std::string key;
    std::string label;
    std::function<Document()> open;
  };
  // Returns whether it wants another.
  using Take = std::function<bool(const Candidate&)>;

  // Brings the index up to date. The arguments outlive the object.
  Candidates(const Engine& engine, const Store& store, const TakeProblem& problem);

  // These hand over the latest versions of names, the likeliest first, and each once.
  void with_all(std::span<const std::string> phrases, const Take& take);
  void with_some_of(std::span<const std::string> phrases, const Take& take);

 private:
  void each(const std::string& expression, const Take& take);

  const Engine& engine_;
  StoreFile& file_;
  StoreFile::Connection database_;
};

}  // namespace verbatim
