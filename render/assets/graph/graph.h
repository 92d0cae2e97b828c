#pragma once

#include "render/assets/graph/target.h"

#include <deque>
#include <memory>
#include <optional>

// A graph file, in the same form for both generations. Settings stay in the JSON that they came in.
namespace sheen::assets::graph {

struct Slot {
    /// Whether its type follows what the node is connected to.
    enum class Dynamic { No, Vector, Matrix, Either };

    /// An output of another node, by their indices.
    struct Source {
        std::size_t node = 0;
        std::size_t output = 0;
    };

    int id = 0;
    std::string name; ///< In code.
    std::string title;
    std::string kind; ///< Its class without "MaterialSlot", such as "UV".
    Type type = Type::Other;
    Dynamic dynamic = Dynamic::No;
    const Json* json = nullptr;
    std::optional<Source> source;
};

struct Node {
    std::string type; ///< The C# class, with its namespace.
    std::string kind; ///< That class alone, without "Node". Empty unless it is Unity's.
    std::string title;
    Location place;
    const Json* json = nullptr;
    std::vector<Slot> inputs;
    std::vector<Slot> outputs;
    std::optional<std::size_t> item; ///< The blackboard's item that it reads.
    std::optional<std::size_t> group;
    glm::vec2 center{};
};

/// A property, keyword or dropdown of the blackboard.
struct Item {
    enum class Role { Property, Keyword, Dropdown };

    struct Entry {
        int id = 0;
        std::string title;
        std::string reference;
    };

    Role role = Role::Property;
    std::string kind; ///< A property's class without "ShaderProperty", such as "Color".
    Type type = Type::Other;
    std::string guid;
    std::string title;
    std::string reference;      ///< An identifier.
    std::string olderReference; ///< If the file has none: what it was under the runtime of .NET 3.5.
    std::vector<Entry> entries;
    const Json* json = nullptr;
};

struct Category {
    std::string title;
    std::vector<std::size_t> items;
};

struct Note {
    std::string title;
    std::string content;
    std::optional<std::size_t> group;
    glm::vec2 center{};
};

/// Where a value leaves the graph: a block, a slot of the master node, or an output of a sub-graph.
struct Exit {
    std::string block; ///< "SurfaceDescription.BaseColor". Empty in a sub-graph.
    std::size_t node = 0;
    std::size_t input = 0;
    bool takesAlpha = false; ///< The last component of a sprite's colour.
};

enum class Precision { Single, Half, Switchable };

struct Graph {
    std::string path;
    bool isSubGraph = false;
    Precision precision = Precision::Single;
    std::vector<Node> nodes;
    std::vector<Item> items;
    std::vector<Category> categories; ///< Between them they have each item once.
    std::vector<std::string> groups;
    std::vector<Note> notes;
    std::vector<Exit> exits;
    std::vector<TargetRecord> targets;
    Diagnostics warnings;
    std::deque<Json> objects; ///< What the others point into.

    const Slot& slotOf(const Exit& exit) const { return nodes[exit.node].inputs[exit.input]; }
};

Result<std::unique_ptr<Graph>> readGraph(const SourceFile& file);

} // namespace sheen::assets::graph
