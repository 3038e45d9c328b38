import { mount } from 'svelte';
import '../theme.css';
import Options from './Options.svelte';

mount(Options, { target: document.body });
