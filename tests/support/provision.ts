// Installs what the tests need and the machine lacks.
import { provide } from '@standin/installers/provision';

for (const program of ['firefox', 'geckodriver', 'chromium', 'chromedriver', 'ollama', 'age'] as const)
  provide(program);
