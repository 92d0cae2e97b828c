#include "render/compiler/shaderlab/parser.h"

#include "render/compiler/shaderlab/commands.h"

#include <algorithm>
#include <set>

namespace sheen::lab {
namespace {

class Parser {
public:
    explicit Parser(const SourceFile& source) : m_reader(source, m_file.diagnostics) {}

    ShaderFile run() && {
        Scope scope;
        while (acceptInclude(scope)) {
        }
        if (m_reader.attempt([&] { readShader(scope); }) && !hasErrors(m_file.diagnostics))
            checkEnd(scope);
        inheritInto(0, scope);
        for (SubShader& subShader : m_file.subShaders) {
            for (Pass& pass : subShader.passes)
                pass.scope.inherit(subShader.scope);
        }
        return std::move(m_file);
    }

private:
    Reference readReference() {
        std::string name = m_reader.string();
        return {std::move(name), m_reader.previous()};
    }

    bool acceptInclude(Scope& scope) {
        if (m_reader.peek().kind != TokenKind::Code || !m_reader.peek().code.isInclude)
            return false;
        scope.includes.push_back(m_reader.take().code);
        return true;
    }

    void inheritInto(std::size_t firstSubShader, const Scope& outer) {
        for (std::size_t index = firstSubShader; index < m_file.subShaders.size(); ++index)
            m_file.subShaders[index].scope.inherit(outer);
    }

    void readShader(Scope& scope) {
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
        readGroup(scope, "Shader",
                  {{"Properties", [&] { readProperties(scope); }},
                   {"Fallback", [&] { readFallback(); }},
                   {"CustomEditor", [&] { m_reader.string(); }},
                   {"CustomEditorForRenderPipeline", editorForPipeline},
                   {"Dependency", dependency}});
    }

    void checkEnd(Scope& scope) {
        while (acceptInclude(scope)) {
        }
        if (m_reader.peek().kind != TokenKind::End)
            m_reader.report(Severity::Warning, m_reader.peek().span,
                            phrase("the shader has already ended, so the rest is ignored; is there a '}}' too many?"));
        if (m_file.subShaders.empty() && !m_file.fallback)
            m_reader.report(Severity::Error, m_file.name.span, phrase("the shader has no SubShader"));
    }

    void readFallback() {
        m_file.fallback.reset();
        if (!m_reader.accept("Off"))
            m_file.fallback = readReference();
        if (m_reader.accept(","))
            m_reader.number();
    }

    void readProperties(Scope& scope) {
        std::set<std::string> names;
        const auto statement = [&] {
            if (acceptInclude(scope))
                return;
            Property property = readProperty(m_reader);
            if (names.insert(property.name).second)
                m_file.properties.push_back(std::move(property));
            else
                m_reader.report(Severity::Warning, property.nameSpan,
                                phrase("the property '{}' is already declared, so this one is ignored", property.name));
        };
        m_reader.block(statement, {"SubShader"});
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
        m_reader.block([&] {
            if (!acceptInclude(scope))
                m_reader.command(commands, place);
        });
    }

    void readCategory() {
        const std::size_t first = m_file.subShaders.size();
        Scope scope;
        readGroup(scope, "Category", {{"Fallback", [&] { readFallback(); }}});
        inheritInto(first, scope);
    }

    void readSubShader() {
        SubShader subShader{m_reader.previous()};
        const auto add = [&](Pass::Kind kind) -> Pass& {
            return subShader.passes.emplace_back(Pass{kind, m_reader.previous()});
        };
        const auto usePass = [&] {
            Pass pass{Pass::Kind::Use, m_reader.previous()};
            pass.target = readReference();
            subShader.passes.push_back(std::move(pass));
        };
        const Commands commands = withScopeCommands({{"Pass", [&] { readPass(add(Pass::Kind::Ordinary)); }},
                                                     {"GrabPass", [&] { readGrabPass(add(Pass::Kind::Grab)); }},
                                                     {"UsePass", usePass}},
                                                    subShader.scope);
        const auto statement = [&] {
            if (acceptInclude(subShader.scope))
                return;
            if (m_reader.peek().kind != TokenKind::Code)
                return m_reader.command(commands, "SubShader");
            const CodeBlock program = m_reader.take().code;
            add(Pass::Kind::Surface).program = program;
        };
        m_reader.block(statement, {"SubShader", "Fallback", "CustomEditor"});
        m_file.subShaders.push_back(std::move(subShader));
    }

    void readPass(Pass& pass) {
        const Commands commands = withScopeCommands({}, pass.scope);
        const auto statement = [&] {
            if (acceptInclude(pass.scope))
                return;
            if (m_reader.peek().kind != TokenKind::Code)
                return m_reader.command(commands, "Pass");
            if (pass.program)
                m_reader.fail(m_reader.peek().span, phrase("a pass can have only one program"));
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
};

} // namespace

ShaderFile parse(const SourceFile& file) {
    return Parser(file).run();
}

std::string readShaderName(const SourceFile& file) {
    Diagnostics ignored;
    Reader reader(file, ignored);
    while (reader.peek().kind == TokenKind::Code)
        reader.take();
    return reader.accept("Shader") && reader.peek().kind == TokenKind::String ? reader.string() : std::string();
}

} // namespace sheen::lab
