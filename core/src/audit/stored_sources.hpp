// Which documents of a store an audit reads. The search index chooses them.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <verbatim/store.hpp>

#include "audit/quote_evidence.hpp"
#include "citation/document_cache.hpp"
#include "search/candidates.hpp"

namespace verbatim {

class StoredSources {
 public:
  // The arguments outlive the object. A document that cannot be read is a `problem`, once.
  StoredSources(const Engine& engine, const Store& store, const TakeProblem& problem)
      : candidates_(engine, store, problem), problem_(problem) {}

  QuoteEvidence evidence_for(const std::string& quote, OffsetUnit unit);

 private:
  void read(const Candidates::Candidate& candidate, const std::function<void(CitableText&)>& take);

  Candidates candidates_;
  const TakeProblem& problem_;
  DocumentCache<CitableText> documents_;
  std::set<std::string> unreadable_;
};

}  // namespace verbatim
