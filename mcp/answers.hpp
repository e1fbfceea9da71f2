// What each tool does. Every result is bounded: its lists are paged or cut, and so is any long
// text.
#pragma once

#include "mcp/tool.hpp"

namespace verbatim::mcp {

Record search_passages(const Library& library, const Record& arguments);
Record list_documents(const Library& library, const Record& arguments);
Record outline_document(const Library& library, const Record& arguments);
Record read_document(const Library& library, const Record& arguments);
Record cite_quote(const Library& library, const Record& arguments);
Record audit_answer(const Library& library, const Record& arguments);

}  // namespace verbatim::mcp
