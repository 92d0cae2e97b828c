#pragma once

#include "render/assets/graph/graph.h"

// Reads the objects that both generations of files lay out alike.
namespace sheen::assets::graph {

/// An object with the name of its C# class.
struct Record {
    std::string type;
    const Json* json = nullptr;
};

Node readNode(const Record& record, const std::vector<Record>& slotRecords);
Item readItem(const Record& record);
Note readNote(const Json& object);

/// A master node's slots, under the names of the blocks that replaced them.
std::vector<Exit> exitsOfMaster(const Node& master, std::size_t index);

} // namespace sheen::assets::graph
