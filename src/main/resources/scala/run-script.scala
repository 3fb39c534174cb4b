// Runs a job's script in spark-shell. Left to itself, the shell exits with 0 after an exception; and with the whole script
// as one unit, closures over its own classes fail on executors. So the compiler's parser finds the statements, and each
// is interpreted alone. This must compile with Scala 2.12 and 2.13.
System.exit(try {
  val folder = spark.conf.get("spark.stoker.scriptFolder")
  val text = new String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(folder, "script.scala")), "UTF-8")
  val settings = new scala.tools.nsc.Settings
  settings.usejavacp.value = true
  val complaints = new scala.tools.nsc.reporters.StoreReporter
  val compiler = new scala.tools.nsc.Global(settings, complaints)
  new compiler.Run
  val statements = scala.collection.mutable.ArrayBuffer[(Int, List[compiler.Tree])]()
  val parser = new compiler.syntaxAnalyzer.UnitParser(compiler.newCompilationUnit(text, "script.scala")) {
    var depth = 0
    override def templateStat: PartialFunction[Int, List[compiler.Tree]] = {
      case token if super.templateStat.isDefinedAt(token) =>
        val start = in.offset
        depth += 1
        val trees = super.templateStat(token)
        depth -= 1
        if (depth == 0) statements += ((start, trees))
        trees
    }
  }
  parser.parseStats()
  def lineAt(offset: Int) = text.take(offset).count(_ == '\n') + 1
  def defines(trees: List[compiler.Tree]) = trees.forall(tree => tree.isInstanceOf[compiler.ImplDef] || tree.isInstanceOf[compiler.DefDef])
  def isMain(tree: compiler.Tree) = tree match { case method: compiler.DefDef => method.name.toString == "main"; case _ => false }
  val trees = statements.toList.flatMap(_._2)
  val entries = trees.collect {
    case program: compiler.ModuleDef if program.impl.body.exists(isMain) || program.impl.parents.exists(_.toString == "App") => program.name.toString + ".main"
    case method if isMain(method) => "main"
  }
  val work = trees.filterNot(tree => defines(List(tree)) || tree.isInstanceOf[compiler.Import] || tree.isInstanceOf[compiler.TypeDef])
  val onlyPrepares = work.isEmpty || (entries.nonEmpty && work.forall(_.isInstanceOf[compiler.ValDef]) && !work.exists(_.toString.contains("main(")))
  val refusal = complaints.infos.find(_.severity == complaints.ERROR).map(found => s"script.scala:${found.pos.line}: error: ${found.msg}").orElse(
    if (onlyPrepares) Some("script.scala: error: the script defines things but runs nothing." + entries.headOption.fold("")(entry => s" End it with $entry(args).")) else None)
  refusal.foreach(System.err.println)
  // Definitions in a row stay together, so that companions and mutually recursive ones see each other.
  val starts = statements.indices.filter(i => i == 0 || !defines(statements(i - 1)._2) || !defines(statements(i)._2)).map(statements(_)._1)
  // Values are not echoed, which keeps a password in a val out of the log.
  def succeeds(code: String) = { var result = ""; $intp.beQuietDuring { result = $intp.interpret(code).toString }; result == "Success" }
  val completed = refusal.isEmpty &&
    succeeds("""val args: Array[String] = new String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(spark.conf.get("spark.stoker.scriptFolder"), "arguments")), "UTF-8").split(0.toChar.toString, -1).init""") &&
    starts.zip(starts.drop(1) :+ text.length).forall { case (from, to) =>
      succeeds("\n" * (lineAt(from) - 1) + text.substring(from, to)) || { System.err.println(s"The script failed in the statement at script.scala:${lineAt(from)}"); false }
    }
  if (completed) 0 else 1
} catch { case failure: Throwable => failure.printStackTrace(); 1 })
