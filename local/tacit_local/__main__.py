from tacit_local.cli import main

raise SystemExit(main())
