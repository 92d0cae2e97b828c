#include "render/compiler/shaderlab/parser.h"

#include "render/compiler/shaderlab/codes.h"
#include "render/compiler/shaderlab/commands.h"
#include "render/compiler/source/input_limits.h"

#include <algorithm>
#include <set>

namespace sheen::lab {
namespace {

class Parser {
public:
    explicit Parser(const SourceFile& source) : m_reader(source, m_file.diagnostics) {}

    ShaderFile run() && {
        if (m_reader.attempt([&] { readShader(); }) && !hasErrors(m_file.diagnostics))
            checkEnd();
        m_file.includes = m_reader.includes();
        if (m_file.includes.size() > limits::blocksPerShader) {
            m_reader.error(code::overLimit, m_file.includes[limits::blocksPerShader].opener,
                           phrase("the shader has more include blocks than the limit of {}", limits::blocksPerShader));
            m_file.includes.clear();
        }
        return std::move(m_file);
    }

private:
    Reference readReference() {
        std::string name = m_reader.string();
        return {std::move(name), m_reader.previous()};
    }

    /// Every pass gets a copy of what its enclosing blocks set, so both are bounded.
    void checkCommandBytes() {
        if (m_reader.bytesTaken() - m_propertyBytes <= limits::commandBytes)
            return;
        m_file.subShaders.clear();
        m_reader.giveUp(m_reader.previous(), phrase("the shader's commands and tags are longer than the limit of {} KB",
                                                    limits::commandBytes >> 10));
    }

    void countBlock(const Span& keyword) {
        ++m_blocks;
        if (m_blocks > limits::blocksPerShader)
            m_reader.giveUp(keyword, phrase("the shader has more SubShaders and passes than the limit of {}",
                                            limits::blocksPerShader));
    }

    void inheritInto(std::size_t firstSubShader, const Scope& outer) {
        checkCommandBytes();
        for (std::size_t index = firstSubShader; index < m_file.subShaders.size(); ++index)
            m_file.subShaders[index].scope.inherit(outer);
    }

    void readShader() {
        if (!m_reader.accept("Shader"))
            m_reader.failExpecting(phrase("a shader starts with Shader \"Name\" {{"));
        m_file.name = readReference();
        const auto dependency = [&] {
            m_reader.string();
            m_reader.expect("=");
            m_reader.string();
        };
        const auto editorForPipeline = [&] {
            m_reader.string();
            m_reader.string();
        };
        Scope scope;
        readGroup(scope, "Shader",
                  {{"Properties", [&] { readProperties(); }},
                   {"Fallback", [&] { readFallback(); }},
                   {"CustomEditor", [&] { m_file.customEditor = m_reader.string(); }},
                   {"CustomEditorForRenderPipeline", editorForPipeline},
                   {"Dependency", dependency}});
        inheritInto(0, scope);
        for (SubShader& subShader : m_file.subShaders) {
            for (Pass& pass : subShader.passes)
                pass.scope.inherit(subShader.scope);
        }
    }

    void checkEnd() {
        if (m_reader.peek().kind != TokenKind::End)
            m_reader.warning(code::textAfterShader, m_reader.peek().span,
                             phrase("the shader has already ended, so the rest is ignored; is there a '}}' too many?"));
        if (m_file.subShaders.empty() && !m_file.fallback)
            m_reader.error(code::missingSubshader, m_file.name.span, phrase("the shader has no SubShader"));
    }

    void readFallback() {
        m_file.fallback.reset();
        if (!m_reader.accept("Off"))
            m_file.fallback = readReference();
        if (m_reader.accept(","))
            m_reader.number();
    }

    void readProperties() {
        const std::size_t bytesBefore = m_reader.bytesTaken();
        std::set<std::string_view> repeated;
        const auto statement = [&] {
            Property property = readProperty(m_reader);
            const auto [first, isNew] =
                m_file.propertyIndex.try_emplace(property.nameSpan.text(), m_file.properties.size());
            if (isNew) {
                m_file.properties.push_back(std::move(property));
            } else if (repeated.insert(first->first).second) {
                m_reader.warning(code::duplicateProperty, property.nameSpan,
                                 phrase("the property '{}' is already declared, so this one is ignored", property.name),
                                 {{m_file.properties[first->second].nameSpan.location(),
                                   phrase("'{}' is declared here", property.name)}});
            }
        };
        m_reader.block(statement, {"SubShader"});
        m_propertyBytes += m_reader.bytesTaken() - bytesBefore;
    }

    void readTags(Scope& scope) {
        m_reader.block([&] {
            std::string key = m_reader.string();
            m_reader.expect("=");
            scope.tags.emplace_back(std::move(key), m_reader.string());
            m_reader.accept(",");
        });
    }

    void readPackageRequirements(Scope& scope) {
        m_reader.block([&] {
            scope.requiredPackages.push_back(m_reader.string());
            if (m_reader.accept(":"))
                m_reader.string();
        });
    }

    /// `own`, and then the commands that any block may hold.
    Commands withScopeCommands(Commands own, Scope& scope) {
        const auto lod = [this, &scope] { scope.lod = static_cast<int>(std::clamp(m_reader.number(), -1e9f, 1e9f)); };
        for (const Commands& more :
             {Commands{{"Tags", [this, &scope] { readTags(scope); }},
                       {"Name", [this, &scope] { scope.name = m_reader.string(); }},
                       {"LOD", lod},
                       {"PackageRequirements", [this, &scope] { readPackageRequirements(scope); }}},
              stateCommands(m_reader, scope.state), fixedFunctionCommands(m_reader, scope.fixedFunction)})
            own.insert(own.end(), more.begin(), more.end());
        return own;
    }

    /// The body of the Shader or of a Category.
    void readGroup(Scope& scope, std::string_view place, Commands own) {
        own.push_back({"SubShader", [&] { readSubShader(); }});
        own.push_back({"Category", [&] { readCategory(); }});
        const Commands commands = withScopeCommands(std::move(own), scope);
        m_reader.block([&] { m_reader.command(commands, place); });
    }

    void readCategory() {
        const std::size_t first = m_file.subShaders.size();
        Scope scope;
        readGroup(scope, "Category", {{"Fallback", [&] { readFallback(); }}});
        inheritInto(first, scope);
    }

    void readSubShader() {
        SubShader subShader{m_reader.previous()};
        countBlock(subShader.keyword);
        const auto add = [&](Pass::Kind kind) -> Pass& {
            countBlock(m_reader.previous());
            return subShader.passes.emplace_back(Pass{kind, m_reader.previous()});
        };
        const auto usePass = [&] {
            Reference target = readReference();
            add(Pass::Kind::Use).target = std::move(target);
        };
        const Commands commands = withScopeCommands({{"Pass", [&] { readPass(add(Pass::Kind::Ordinary)); }},
                                                     {"GrabPass", [&] { readGrabPass(add(Pass::Kind::Grab)); }},
                                                     {"UsePass", usePass}},
                                                    subShader.scope);
        const auto statement = [&] {
            if (m_reader.peek().kind != TokenKind::Code)
                return m_reader.command(commands, "SubShader");
            const CodeBlock program = m_reader.take().code;
            add(Pass::Kind::Surface).program = program;
        };
        m_reader.block(statement, {"SubShader", "Fallback", "CustomEditor"});
        subShader.end = m_reader.previous().end;
        m_file.subShaders.push_back(std::move(subShader));
    }

    void readPass(Pass& pass) {
        const Commands commands = withScopeCommands({}, pass.scope);
        const auto statement = [&] {
            if (m_reader.peek().kind != TokenKind::Code)
                return m_reader.command(commands, "Pass");
            if (pass.program)
                m_reader.fail(code::duplicateProgram, m_reader.peek().span, phrase("a pass can have only one program"));
            pass.program = m_reader.take().code;
        };
        m_reader.block(statement, {"Pass", "GrabPass", "UsePass", "SubShader", "Fallback"});
    }

    void readGrabPass(Pass& pass) {
        const Commands commands = withScopeCommands({}, pass.scope);
        const auto statement = [&] {
            if (m_reader.peek().kind == TokenKind::String)
                pass.target = readReference();
            else
                m_reader.command(commands, "GrabPass");
        };
        m_reader.block(statement, {"Pass", "SubShader"});
    }

    ShaderFile m_file;
    Reader m_reader;
    std::size_t m_propertyBytes = 0;
    int m_blocks = 0;
};

} // namespace

ShaderFile parse(const SourceFile& file) {
    return Parser(file).run();
}

std::string readShaderName(const SourceFile& file) {
    Diagnostics ignored;
    Reader reader(file, ignored);
    return reader.accept("Shader") && reader.peek().kind == TokenKind::String ? reader.string() : std::string();
}

} // namespace sheen::lab
