import { mergeConfig } from 'vite';
import shared from '../../../../tooling/vite.ts';

export default mergeConfig(shared, {
  root: import.meta.dirname,
  build: { rolldownOptions: { input: ['index.html', 'knock.html'] } },
});
