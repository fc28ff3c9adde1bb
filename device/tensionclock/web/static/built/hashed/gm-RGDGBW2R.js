/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var en=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var r=t[s++],i=t[s]?(t[0]|=r?1:2,o[t[s++]]):t[++s];r===3?n[0]=i:r===4?n[1]=Object.assign(n[1]||{},i):r===5?(n[1]=n[1]||{})[t[++s]]=i:r===6?n[1][t[++s]]+=i+"":r?(a=e.apply(i,en(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},Qo=new Map;function tn(e){var t=Qo.get(this);return t||(t=new Map,Qo.set(this,t)),(t=en(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,r="",i="",c=[0],u=function(m){s===1&&(m||(r=r.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,m,r):s===3&&(m||r)?(c.push(3,m,r),s=2):s===2&&r==="..."&&m?c.push(4,m,0):s===2&&r&&!m?c.push(5,0,!0,r):s>=5&&((r||!m&&s===5)&&(c.push(s,0,r,a),s=6),m&&(c.push(s,m,0,a),s=6)),r=""},p=0;p<o.length;p++){p&&(s===1&&u(),u(p));for(var d=0;d<o[p].length;d++)n=o[p][d],s===1?n==="<"?(u(),c=[c],s=3):r+=n:s===4?r==="--"&&n===">"?(s=1,r=""):r=n+r[0]:i?n===i?i="":r+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=r,r=""):n==="/"&&(s<5||o[p][d+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):r+=n),s===3&&r==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var rt,E,rn,Ma,ie,on,ln,cn,Yt,et,Le,un,Zt,Jt,Xt,Aa,nt={},st=[],Na=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,lt=Array.isArray;function oe(e,t){for(var o in t)e[o]=t[o];return e}function Qt(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function eo(e,t,o){var n,a,s,r={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:r[s]=t[s];if(arguments.length>2&&(r.children=arguments.length>3?rt.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)r[s]===void 0&&(r[s]=e.defaultProps[s]);return tt(e,r,n,a,null)}function tt(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++rn,__i:-1,__u:0};return a==null&&E.vnode!=null&&E.vnode(s),s}function it(e){return e.children}function ot(e,t){this.props=e,this.context=t}function de(e,t){if(t==null)return e.__?de(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?de(e):null}function Ra(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=oe({},t);s.__v=t.__v+1,E.vnode&&E.vnode(s),to(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??de(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,fn(n,s,a),t.__e=t.__=null,s.__e!=o&&mn(s)}}function mn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),mn(e)}function nn(e){(!e.__d&&(e.__d=!0)&&ie.push(e)&&!at.__r++||on!=E.debounceRendering)&&((on=E.debounceRendering)||ln)(at)}function at(){try{for(var e,t=1;ie.length;)ie.length>t&&ie.sort(cn),e=ie.shift(),t=ie.length,Ra(e)}finally{ie.length=at.__r=0}}function pn(e,t,o,n,a,s,r,i,c,u,p){var d,m,$,h,_,b,k=n&&n.__k||st,v=t.length;for(c=Pa(o,t,k,c,v),d=0;d<v;d++)($=o.__k[d])!=null&&(m=$.__i!=-1&&k[$.__i]||nt,$.__i=d,b=to(e,$,m,a,s,r,i,c,u,p),h=$.__e,$.ref&&m.ref!=$.ref&&(m.ref&&oo(m.ref,null,$),p.push($.ref,$.__c||h,$)),_==null&&h!=null&&(_=h),4&$.__u?(c=dn($,c,e),m.__e&&(m.__e=null)):typeof $.type=="function"&&b!==void 0?c=b:h&&(c=h.nextSibling),$.__u&=-7);return o.__e=_,c}function Pa(e,t,o,n,a){var s,r,i,c,u,p=o.length,d=p,m=0;for(e.__k=new Array(a),s=0;s<a;s++)(r=t[s])!=null&&typeof r!="boolean"&&typeof r!="function"?(typeof r=="string"||typeof r=="number"||typeof r=="bigint"||r.constructor==String?r=e.__k[s]=tt(null,r,null,null,null):lt(r)?r=e.__k[s]=tt(it,{children:r},null,null,null):r.constructor===void 0&&r.__b>0?r=e.__k[s]=tt(r.type,r.props,r.key,r.ref?r.ref:null,r.__v):e.__k[s]=r,c=s+m,r.__=e,r.__b=e.__b+1,i=null,(u=r.__i=Ia(r,o,c,d))!=-1&&(d--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>p?m--:a<p&&m++),typeof r.type!="function"&&(r.__u|=4)):u!=c&&(u==c-1?m--:u==c+1?m++:(u>c?m--:m++,r.__u|=4))):e.__k[s]=null;if(d)for(s=0;s<p;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=de(i)),_n(i,i));return n}function dn(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=dn(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=de(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Ia(e,t,o,n){var a,s,r,i=e.key,c=e.type,u=t[o],p=u!=null&&(2&u.__u)==0;if(u===null&&i==null||p&&i==u.key&&c==u.type)return o;if(n>(p?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[r=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return r}return-1}function sn(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||Na.test(t)?o:o+"px"}function Qe(e,t,o,n,a){var s,r;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||sn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||sn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(un,"$1")),r=t.toLowerCase(),t=r in e||t=="onFocusOut"||t=="onFocusIn"?r.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[Le]=n[Le]:(o[Le]=Zt,e.addEventListener(t,s?Xt:Jt,s)):e.removeEventListener(t,s?Xt:Jt,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function an(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[et]==null)t[et]=Zt++;else if(t[et]<o[Le])return;return o(E.event?E.event(t):t)}}}function to(e,t,o,n,a,s,r,i,c,u){var p,d,m,$,h,_,b,k,v,L,q,ee,re,Kt,be,te,Y=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(p=E.__b)&&p(t);e:if(typeof Y=="function"){d=r.length;try{if(v=t.props,L=Y.prototype&&Y.prototype.render,q=(p=Y.contextType)&&n[p.__c],ee=p?q?q.props.value:p.__:n,o.__c?k=(m=t.__c=o.__c).__=m.__E:(L?t.__c=m=new Y(v,ee):(t.__c=m=new ot(v,ee),m.constructor=Y,m.render=Fa),q&&q.sub(m),m.state||(m.state={}),m.__n=n,$=m.__d=!0,m.__h=[],m._sb=[]),L&&m.__s==null&&(m.__s=m.state),L&&Y.getDerivedStateFromProps!=null&&(m.__s==m.state&&(m.__s=oe({},m.__s)),oe(m.__s,Y.getDerivedStateFromProps(v,m.__s))),h=m.props,_=m.state,m.__v=t,$)L&&Y.getDerivedStateFromProps==null&&m.componentWillMount!=null&&m.componentWillMount(),L&&m.componentDidMount!=null&&m.__h.push(m.componentDidMount);else{if(L&&Y.getDerivedStateFromProps==null&&v!==h&&m.componentWillReceiveProps!=null&&m.componentWillReceiveProps(v,ee),t.__v==o.__v||!m.__e&&m.shouldComponentUpdate!=null&&m.shouldComponentUpdate(v,m.__s,ee)===!1){t.__v!=o.__v&&(m.props=v,m.state=m.__s,m.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(le){le&&(le.__=t)}),st.push.apply(m.__h,m._sb),m._sb=[],m.__h.length&&r.push(m),i=de(o);break e}m.componentWillUpdate!=null&&m.componentWillUpdate(v,m.__s,ee),L&&m.componentDidUpdate!=null&&m.__h.push(function(){m.componentDidUpdate(h,_,b)})}if(m.context=ee,m.props=v,m.__P=e,m.__e=!1,re=E.__r,Kt=0,L)m.state=m.__s,m.__d=!1,re&&re(t),p=m.render(m.props,m.state,m.context),st.push.apply(m.__h,m._sb),m._sb=[];else do m.__d=!1,re&&re(t),p=m.render(m.props,m.state,m.context),m.state=m.__s;while(m.__d&&++Kt<25);m.state=m.__s,m.getChildContext!=null&&(n=oe(oe({},n),m.getChildContext())),L&&!$&&m.getSnapshotBeforeUpdate!=null&&(b=m.getSnapshotBeforeUpdate(h,_)),be=p!=null&&p.type===it&&p.key==null?hn(p.props.children):p,i=pn(e,lt(be)?be:[be],t,o,n,a,s,r,i,c,u),m.base=t.__e,t.__u&=-161,m.__h.length&&r.push(m),k&&(m.__E=m.__=null)}catch(le){if(r.length=d,t.__v=null,c||s!=null){if(le.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(te=s.length;te--;)Qt(s[te])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),le.then||$n(t),E.__e(le,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=La(o.__e,t,o,n,a,s,r,c,u);return(p=E.diffed)&&p(t),128&t.__u?void 0:i}function $n(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some($n))}function fn(e,t,o){for(var n=0;n<o.length;n++)oo(o[n],o[++n],o[++n]);E.__c&&E.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){E.__e(s,a.__v)}})}function hn(e){return typeof e!="object"||e==null||e.__b>0?e:lt(e)?e.map(hn):e.constructor!==void 0?null:oe({},e)}function La(e,t,o,n,a,s,r,i,c){var u,p,d,m,$,h,_,b=o.props||nt,k=t.props,v=t.type;if(v=="svg"?a="http://www.w3.org/2000/svg":v=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if(($=s[u])&&"setAttribute"in $==!!v&&(v?$.localName==v:$.nodeType==3)){e=$,s[u]=null;break}}if(e==null){if(v==null)return document.createTextNode(k);e=document.createElementNS(a,v,k.is&&k),i&&(E.__m&&E.__m(t,s),i=!1),s=null}if(v==null)b===k||i&&e.data==k||(e.data=k);else{if(s=v=="textarea"&&k.defaultValue!=null?null:s&&rt.call(e.childNodes),!i&&s!=null)for(b={},u=0;u<e.attributes.length;u++)b[($=e.attributes[u]).name]=$.value;for(u in b)$=b[u],u=="dangerouslySetInnerHTML"?d=$:u=="children"||u in k||u=="value"&&"defaultValue"in k||u=="checked"&&"defaultChecked"in k||Qe(e,u,null,$,a);for(u in k)$=k[u],u=="children"?m=$:u=="dangerouslySetInnerHTML"?p=$:u=="value"?h=$:u=="checked"?_=$:i&&typeof $!="function"||b[u]===$||Qe(e,u,$,b[u],a);if(p)i||d&&(p.__html==d.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[];else if(d&&(e.innerHTML=""),pn(t.type=="template"?e.content:e,lt(m)?m:[m],t,o,n,v=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,r,s?s[0]:o.__k&&de(o,0),i,c),s!=null)for(u=s.length;u--;)Qt(s[u]);i&&v!="textarea"||(u="value",v=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||v=="progress"&&!h||v=="option"&&h!=b[u])&&Qe(e,u,h,b[u],a),u="checked",_!=null&&_!=e[u]&&Qe(e,u,_,b[u],a))}return e}function oo(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){E.__e(a,o)}}function _n(e,t,o){var n,a;if(E.unmount&&E.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||oo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){E.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&_n(n[a],t,o||typeof e.type!="function");o||Qt(e.__e),e.__c=e.__=e.__e=void 0}function Fa(e,t,o){return this.constructor(e,o)}function bn(e,t,o){var n,a,s,r;t==document&&(t=document.documentElement),E.__&&E.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],r=[],to(t,e=(!n&&o||t).__k=eo(it,null,[e]),a||nt,nt,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?rt.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,r),fn(s,e,r),e.props.children=null}rt=st.slice,E={__e:function(e,t,o,n){for(var a,s,r;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),r=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),r=a.__d),r)return a.__E=a}catch(i){e=i}throw e}},rn=0,Ma=function(e){return e!=null&&e.constructor===void 0},ot.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=oe({},this.state),typeof e=="function"&&(e=e(oe({},o),this.props)),e&&oe(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),nn(this))},ot.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),nn(this))},ot.prototype.render=it,ie=[],ln=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,cn=function(e,t){return e.__v.__b-t.__v.__b},at.__r=0,Yt=Math.random().toString(8),et="__d"+Yt,Le="__a"+Yt,un=/(PointerCapture)$|Capture$/i,Zt=0,Jt=an(!1),Xt=an(!0),Aa=0;var ce,R,no,gn,ut=0,Tn=[],D=E,vn=D.__b,yn=D.__r,wn=D.diffed,xn=D.__c,kn=D.unmount,Sn=D.__;function ge(e,t){D.__h&&D.__h(R,e,ut||t),ut=0;var o=R.__H||(R.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function g(e){return ut=1,Ba(Mn,e)}function Ba(e,t,o){var n=ge(ce++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):Mn(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=R,!R.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var p=!1,d=n.__c.props!==i;if(n.__c.__H.__.some(function($){if($.__N){p=!0;var h=$.__[0];$.__=$.__N,$.__N=void 0,h!==$.__[0]&&(d=!0)}}),s){var m=s.call(this,i,c,u);return p?m||d:m}return!p||d};R.__f=!0;var s=R.shouldComponentUpdate,r=R.componentWillUpdate;R.componentWillUpdate=function(i,c,u){if(this.__e){var p=s;s=void 0,a(i,c,u),s=p}r&&r.call(this,i,c,u)},R.shouldComponentUpdate=a}return n.__N||n.__}function S(e,t){var o=ge(ce++,3);!D.__s&&ao(o.__H,t)&&(o.__=e,o.u=t,R.__H.__h.push(o))}function En(e,t){var o=ge(ce++,4);!D.__s&&ao(o.__H,t)&&(o.__=e,o.u=t,R.__h.push(o))}function C(e){return ut=5,ne(function(){return{current:e}},[])}function ne(e,t){var o=ge(ce++,7);return ao(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function On(e){var t=ge(ce++,10),o=g();return t.__=e,R.componentDidCatch||(R.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function ve(){var e=ge(ce++,11);if(!e.__){for(var t=R.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function Da(){for(var e;e=Tn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ct),t.__h.some(so),t.__h=[]}catch(o){t.__h=[],D.__e(o,e.__v)}}}D.__b=function(e){R=null,vn&&vn(e)},D.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Sn&&Sn(e,t)},D.__r=function(e){yn&&yn(e),ce=0;var t=(R=e.__c).__H;t&&(no===R?(t.__h=[],R.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(ct),t.__h.some(so),t.__h=[],ce=0)),no=R},D.diffed=function(e){wn&&wn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Tn.push(t)!==1&&gn===D.requestAnimationFrame||((gn=D.requestAnimationFrame)||Ua)(Da)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),no=R=null},D.__c=function(e,t){t.some(function(o){try{o.__h.some(ct),o.__h=o.__h.filter(function(n){return!n.__||so(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],D.__e(n,o.__v)}}),xn&&xn(e,t)},D.unmount=function(e){kn&&kn(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{ct(n)}catch(a){t=a}}),o.__H=void 0,t&&D.__e(t,o.__v))};var Cn=typeof requestAnimationFrame=="function";function Ua(e){var t,o=function(){clearTimeout(n),Cn&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Cn&&(t=requestAnimationFrame(o))}function ct(e){var t=R,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),R=t}function so(e){var t=R;e.__c=e.__(),R=t}function ao(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Mn(e,t){return typeof t=="function"?t(e):t}var l=tn.bind(eo);var j=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,se=(e,t,o=`${t}s`)=>e?j(e,t,o):`No ${o}`,V=e=>se(e,"die","dice"),ro=e=>j(e,"bonus die","bonus dice");var Wa={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},Fe=e=>`${Math.round(e*100)}%`,Be=e=>e==="success"||e==="critical";var mt=(e,t)=>e.players.find(({player:o})=>o===t),De=(e,{player:t,move:o})=>`${mt(e,t).name} ${Wa[o]}`;function Ue({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function An(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${mt(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${se(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function Nn({bet:e,afloat:t,sunk:o}){let n=t>=e?", won":o?", lost":"";return`Bet ${e}${n} \xB7 ${o?`sank after ${t}`:`${t} afloat`}`}function pt(e){return e?`Overflow. ${`The water is ${Fe(e.water)} of the way to the rim, and the Boat ${Fe(e.boat)} of the way to sinking.`} ${Ue(e)}`.trim():"Overflow. No game yet."}var dt=e=>e[0].toUpperCase()+e.slice(1),Rn=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),$t=e=>e.mode==="overflow"?pt(e.overflow):Rn([e.label,e.detail,V(e.dice),e.paused&&"Paused"]),ja=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,Pn=e=>Rn(e.news.items.filter(t=>!ja(t,e)).map(t=>t.text));var ft=new Map,We=null;function In({campaign_id:e,campaign:t,campaigns:o}){We=Object.assign(ft.get(e)??{waiting:new Map},{name:t}),ft.set(e,We);for(let[n,a]of ft)o.includes(a.name)||ft.delete(n)}function Ln(e,t){let[o,n]=ne(()=>[We,We?.waiting.get(e)??{value:t}],[]),[,a]=g();En(()=>(o?.waiting.delete(e),()=>e&&o!==We&&o?.waiting.set(e,n)),[]);function s(r){n.value=r(n.value),a({})}return[n.value,s]}function O(e,t){let[o,n]=Ln(t,{}),a={...e,...o};return{values:a,edits:o,edited:Object.keys(o).length>0,bind:s=>({value:a[s],onInput:({target:{value:r}})=>n(i=>({...i,[s]:r}))}),forget:()=>n(s=>Object.fromEntries(Object.entries(s).filter(([r,i])=>o[r]!==i)))}}function $e(e,t,o){let[n,a]=Ln(o,[]),s=(r,i)=>r.some(c=>t(c)===t(i));return[...e,...n.filter(r=>!s(e,r))].map(r=>({key:t(r),item:r,gone:!s(e,r),editing:s(n,r),edit:()=>a(i=>[...i,r]),close:()=>a(i=>i.filter(c=>t(c)!==t(r)))}))}var Ha=4e3,qa=50,Fn=()=>{},P=e=>Fn({message:e});function Bn(){let[e,t]=g(null);return Fn=t,S(()=>{if(!e)return;let o=setTimeout(()=>t(null),Ha+qa*e.message.length);return()=>clearTimeout(o)},[e]),l`<div class="toasts" role="status">${e&&l`<p class="toast">${e.message}</p>`}</div>`}function w({title:e,aside:t,class:o="",children:n}){let a=ve();return l`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}var y=({label:e,hint:t,class:o="",children:n})=>l`<label class="field ${o}">
    <span>${e}</span>${n}${t&&l`<small>${t}</small>`}
  </label>`;function T({onSubmit:e,class:t="stack",children:o,...n}){let a=C(!1);async function s(r){if(r.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return l`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>l`<button type="button" class="button ${e}" ...${o}>${t}</button>`;function je({question:e,yes:t,onYes:o,onClose:n}){let a=C(),s=ve();S(()=>a.current.showModal(),[]);let r=()=>a.current.close();return l`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${r}>Cancel<//>
      <${f} class="primary" onClick=${()=>(r(),o())}>${t}<//>
    </div>
  </dialog>`}function F({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[r,i]=g(!1);return l`<${f} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${r&&l`<${je} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function J({label:e,options:t,value:o,onChoose:n}){let a=ve();return l`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,r])=>l`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${r}<//>`)}
    </div>
  </div>`}var H=({label:e,hint:t,on:o,onChange:n})=>l`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&l`<small>${t}</small>`}</span>
  </button>`,He=({path:e})=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function ht(){let e=C();return S(()=>e.current?.focus(),[]),e}var _t=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},Dn=e=>e instanceof Blob||typeof e=="string";function Ga(e,t){return e===void 0?{}:Dn(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function ye(e,t,o,n=Dn(o)?12e4:8e3,a={}){let s,r;try{let u=AbortSignal.timeout(n);s=await fetch(t,{method:e,cache:"no-store",signal:u,...Ga(o,a)});let p=await s.text();r=s.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new _t(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return r;let{code:i="failed",message:c=`The box answered ${s.status}.`}=r?.error??{};throw new _t(s.status,i,c)}var X=e=>ye("GET",e),Un=e=>ye("GET",e,void 0,12e4),bt=(e,t)=>ye("PUT",e,t),z=(e,t)=>ye("POST",e,t),ue=e=>ye("DELETE",e);function Wn(e,t={},o=8e3,n={}){return ye("POST","/api/commands",{request_id:fe(),...t,type:e},o,n)}function fe(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Va=JSON.parse(document.getElementById("preloaded").textContent),qe=e=>Va[e]??null,jn=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),za=jn(document);async function Hn(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&jn(new DOMParser().parseFromString(e,"text/html"))!==za&&location.reload()}var qn=250,Ka=3e3,Gn=1500,Ya=8e3,Ja=2e4;function gt(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],r=qn,i=0,c=(_,b)=>s.push(setTimeout(b,_));function u(){s.forEach(clearTimeout),s=[]}function p(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function d(){p(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(Gn,()=>i>1&&o("offline")),c(Ya,m),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),Ja)),r=qn,o("live"),i>1&&Hn()},a.onmessage=_=>t(JSON.parse(_.data)),a.onclose=m}async function m(){p();let _=i;c(Gn,()=>o("offline"));let b=n&&await X(n).then(()=>!1,k=>k.status===401);_===i&&(u(),o(b?"unpaired":"offline"),!b&&(c(r,d),r=Math.min(r*2,Ka)))}let $=new AbortController,h=(_,b)=>addEventListener(_,b,{signal:$.signal});return h("visibilitychange",()=>document.hidden||d()),h("pageshow",_=>_.persisted&&d()),h("online",d),h("offline",d),h("focus",()=>a||d()),d(),{send(_){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(_)),!0)},reopen:d,close(){$.abort(),p()}}}var vt="/api/gm/live",Vn="/api/gm/state",Xa=1e4,Za=3e3,Qa=400,er=2e3,tr="The box is out of reach, so that was not sent.",or="The box was too slow to answer, so that was not sent.",nr="The box did not answer. See whether that happened before you try again.",sr=e=>new Promise(t=>setTimeout(t,e));async function ar(e,t,o,n){let a={request_id:fe(),...t},s=!1;for(;Date.now()<o;){try{return await Wn(e,a,Za,{"Campaign-Id":n})}catch(r){if(r.status!==0)throw r}s=!0,await sr(Qa)}throw Object.assign(new Error(s?nr:or),{status:0})}function rr(e,t){let o,n=qe(vt),a=0,s=Promise.resolve(),r=gt(vt,{probe:Vn,onStatus(p){(o!=="unpaired"||p==="live")&&t(o=p)},onMessage(p){a+=1,e(n=p)}});qe(vt)||X(Vn).catch(p=>p.status===401&&!o&&t(o="unpaired"));function i(p,d){a!==d||JSON.stringify(p)===JSON.stringify(n)||(e(n=p),setTimeout(()=>a===d&&r.reopen(),er))}async function c(p,d,m,$){let h=a;try{let _=await ar(p,d,m,$);return i(_.state,h),_}catch(_){return P(_.message),(_.status===0||_.status===401||_.code==="other_campaign")&&r.reopen(),null}}async function u(p,d={}){if(o==="offline")return P(tr),null;let m=Date.now()+Xa,$=n.campaign_id;return s=s.then(()=>c(p,d,m,$)),s}return{send:u,reopen:r.reopen,close:r.close}}function zn(){let[e,t]=g(qe(vt)),[o,n]=g("connecting"),a=ne(()=>rr(t,n),[]);return S(()=>a.close,[]),{view:e,status:o,...a}}var Kn="Pair a phone";var Yn={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},Jn=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Xn=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],Zn={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},lo=[178,196,200],Qn=[[58,64,66],[27,30,32]];var we=6,io={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},Ge={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},Ve={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},es={"An hour":1,"A night":8,"A day":24,"A week":144},ae={hours:1,days:24,weeks:144},yt=["conflict","scene","subplot","adventure"],wt=["1d8+1d12","2d10"],xe={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},ts={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},os={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},ze={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},ns={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},ss=["tapered","straight","round"];var as={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},co=32e6,uo=5242880,M=80,xt={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var lr=700,ir=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],rs=()=>ir.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",mo=({name:e})=>l`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function cr({code:e}){let t=C();return S(()=>t.current.focus(),[e]),l`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${mo} name="scale" /> for a second, and let go.</li>
      <li>Tap <${mo} name="add" /> to choose “${Kn}”.</li>
      <li>If the box shows ${e}, tap <${mo} name="roll" />.</li>
    </ol>
    <p class="muted">Another code is another phone's: tap SCALE until you see yours.</p>`}function po({onPaired:e}){let[t,o]=g(rs),[n,a]=g(null),[s,r]=g("");function i(u){if(u.state==="paired")return e();u.code?r(""):n&&r(`The code ${n} has lapsed. Ask again.`),a(u.code)}return S(()=>{let u=new AbortController,{signal:p}=u,d;async function m(){try{let $=await X("/api/pairing");!p.aborted&&(n||$.state!=="unpaired")&&i($)}catch{n&&!p.aborted&&r("The box is not answering. Trying again\u2026")}clearTimeout(d),n&&!p.aborted&&(d=setTimeout(m,lr))}for(let $ of["online","visibilitychange"])addEventListener($,m,{signal:p});return m(),()=>(u.abort(),clearTimeout(d))},[n]),l`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?l`<${cr} code=${n} />`:l`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${T} onSubmit=${()=>z("/api/pairing",{name:t.trim()||rs()}).then(i,u=>r(u.message))}>
            <${y} label="This device's name">
              <input value=${t} maxlength=${M} onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var ur="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",mr="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",kt=({view:e,send:t,children:o})=>l`<div class="steps">
  <${f} class="undo" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${He} path=${ur} /><span>Undo <span class="muted">${e.undo}</span></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${He} path=${mr} />Redo
  <//>
  ${o}
</div>`;var pr=[40,150,255],ls=[...Array(we).keys()],is=({mode:e,scale:t,dice:o})=>t==="daily"?Jn[o]:Zn[t??e]??Xn[o],dr=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),$o=e=>`rgb(${e.join(" ")})`,cs=e=>e.paused?lo:e.mode==="overflow"?pr:is(e)[0];function us(e){let{dice:t}=e;if(e.paused)return ls.map(s=>s<t?lo:Qn[s%2]);let[o,n,a]=is(e);return ls.map(s=>s<t?dr(o,n,s/Math.max(t-1,2)):a)}var ps="600 100px Cinzel, Georgia, serif",ms=document.createElement("canvas").getContext("2d"),ho=1.1,ds=document.fonts.load(ps).catch(()=>{});function fo(e){return ms.font=ps,ms.measureText(e).width/100}function $r(e,t){let o=[];for(let n of e)o.length&&fo((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function $s(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let r=t/s,i=p=>s<n/2.5&&fo(p)>r?[...p]:[p],c=$r(a.flatMap(i),r);if(c.length*s*ho<=o&&c.every(p=>fo(p)<=r)||s<2)return{size:s,lines:c}}}var St=90,Ct=71,fr=2.6;function Tt(e,t,o){let n=t*Math.PI/3+o*fr/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var hr=[0,1,2,3,4,5].map(e=>`M${Tt(St,e,1)}A${St} ${St} 0 0 1 ${Tt(St,e+1,-1)}L${Tt(Ct,e+1,-1)}A${Ct} ${Ct} 0 0 0 ${Tt(Ct,e,1)}Z`);function fs({text:e,name:t,y:o,width:n,height:a,largest:s}){let[r,i]=g(!1);S(()=>{ds.then(()=>i(!0))},[]);let{size:c,lines:u}=ne(()=>$s(e,n,a,s),[e,r]),p=d=>o+c*(.35+ho*(d-(u.length-1)/2));return l`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map((d,m)=>l`<tspan x="0" y=${p(m).toFixed(2)}>${m?" ":""}${d}</tspan>`)}
    </text>
  `}function _r({spent:e}){let t=-43+e*2.6;return l`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function br({view:e}){if(e.paused)return l`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return l`<${_r} spent=${e.dice} />`;if(e.scale!=="daily")return l`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return l`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return l`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>l`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function hs({view:e}){return l`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${$t(e)}
      style=${{"--tint":$o(cs(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${us(e).map((t,o)=>l`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${hr[o]} style=${{color:$o(t)}} />
      `)}
      <${br} view=${e} />
      <${fs} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${fs} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":V(e.dice)}</text>
    </svg>
  `}var Et=({face:e})=>l`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Yn[e]?.map(([t,o])=>l`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function ke({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${V(e.count)}, faces not shown`;return l`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>l`<${Et} face=${o} />`)}
    </span>
  `}function gr({count:e,answer:t}){let[o,n]=g([]),a=o.length===e,s=Array.from({length:e},(r,i)=>o[i]??null);return l`<div class="keypad">
      ${[1,2,3,4,5,6].map(r=>l`<button type="button" aria-label="Face ${r}" disabled=${a}
          onClick=${()=>n(i=>[...i,r].slice(0,e))}><${Et} face=${r} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(r=>l`<${Et} face=${r} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function _s({awaiting:e,send:t}){let[o,n]=g(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return l`<${w} class="throw" title="Throw ${V(e.count)}${e.secret?" in secret":""}"
    aside=${l`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?l`<${gr} count=${e.count} answer=${a} />`:l`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function vr({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===we-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${V(e.dice)}, then empty`:"No dice yet"]];return l`<div class="pairs">
    ${n.map(([a,s,r])=>l`<button type="button" class="action action-${a}"
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${r}</span>
      </button>`)}
  </div>`}function _o({view:e,send:t}){return l`<section class="actions" aria-label="Actions">
    ${e.awaiting?l`<${_s} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:l`<${vr} view=${e} send=${t} />`}
    <${kt} view=${e} send=${t}>
      <${f} class=${e.paused?"primary":""} disabled=${!!e.awaiting}
        onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>
    <//>
  </section>`}var yr="The box did not answer. Check your campaigns before you try again.";async function bs(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(yr)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.message??`The box answered ${o.status}.`)}async function wr(e){let t=await bs(`/api/gm/campaign${e?"?incomplete=true":""}`),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function xr(e){if(e.size>co)throw new Error(`A campaign file is at most ${co/1e6} MB. Choose a backup.`);let t=await bs("/api/gm/campaigns",{method:"POST",body:e}),{name:o,tables_moved:n}=await t.json(),a=Object.keys(n).length?" Where its tables differ from yours, both are kept.":"";return{message:`Imported \u201C${o}\u201D.${a}`,name:o}}function Ot({view:e,send:t}){let[{busy:o,message:n,error:a,name:s},r]=g({}),i=C();async function c(p,d){o||(r({busy:!0,message:p}),r(await d().catch(m=>({error:m.message}))))}async function u({target:p}){let[d]=p.files;d&&await c("Checking and importing\u2026",()=>xr(d)),p.value=""}return l`<${w} title="Backup">
    <p class="muted">One file holds this campaign with its undo history, log and tables. An import never replaces anything.</p>
    ${!e.saved&&l`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${!!o} onClick=${()=>c("Packing\u2026",()=>wr(!e.saved))}>Download backup<//>
      <${f} aria-disabled=${!!o} onClick=${()=>o||i.current.click()}>Import a campaign<//>
    </div>
    <input ref=${i} type="file" hidden aria-label="Campaign file" onChange=${u} />
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&l`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}Ot.belongsToTheBox=!0;function x(e,t){let o=xt[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var kr=[["table","The table"],["gm","Only the GM"]];function gs({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:r}=O({level:o.device[t]});async function i(c){await n("set_device",{[t]:Number(c.target.value)}),r()}return l`<${y} label="${e}: ${a.level}%">
    <input type="range" ...${x("set_device",t)} step="5" ...${s("level")} onChange=${i} />
  <//>`}function bo({view:e,send:t}){return l`<${w} title="The box">
    <${gs} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${gs} label="Volume" setting="volume" view=${e} send=${t} />
    <${H} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${J} label="Who can see its screen" options=${kr} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var Se=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),vs=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),Ce=(e,t)=>vs(e,t).map(o=>t[o].trim()),Mt=({kind:e,form:t})=>l`<div class="pairs">
  ${vs(e,t.values).map(o=>l`<${y} label=${o}><input required maxlength=${M} ...${t.bind(o)} /><//>`)}
</div>`;function go({view:e,send:t}){let{calendar:o,today:n}=e,a=O({day:n.day,month:n.month,year:n.year},"date"),s=O({...Se("Day",o.day_names),...Se("Month",o.month_names),...Se("Season",o.season_names)},"calendar's names"),r=async(p,d)=>await t("set_calendar",d)&&p.forget(),i=()=>r(a,Object.fromEntries(Object.entries(a.values).map(([p,d])=>[p,Number(d)]))),c=()=>r(s,{day_names:Ce("Day",s.values),month_names:Ce("Month",s.values),season_names:Ce("Season",s.values)}),u=p=>l`<input type="number" inputmode="numeric" required ...${x("set_calendar",p)} ...${a.bind(p)} />`;return l`<${w} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${H} label="Show the date to players" on=${o.shown}
      onChange=${p=>t("set_calendar",{shown:p})} />
    <${T} onSubmit=${i}>
      <div class="date">
        <${y} label="Day">${u("day")}<//>
        <${y} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((p,d)=>l`<option value=${d+1}>${p}</option>`)}
          </select>
        <//>
        <${y} label="Year">${u("year")}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${T} onSubmit=${c}>
        ${["Day","Month","Season"].map(p=>l`<${Mt} kind=${p} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function vo({view:e,send:t}){let o=O({name:e.campaign},"campaign's name"),n=O({name:""},"new campaign"),a=e.campaigns.filter(r=>r!==e.campaign),s=(r,i)=>async()=>await t(r,{name:i.values.name.trim()})&&i.forget();return l`<${w} title="Campaigns">
    <${T} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${y} label="This campaign"><input required maxlength=${M} ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&l`<ul class="rows">
      ${a.map(r=>l`<li key=${r} class="row">
          <b class="grow">${r}</b>
          <${f} aria-label="Open ${r}" onClick=${()=>t("open_campaign",{name:r})}>Open<//>
          <${F} label="Delete" class="danger" aria-label="Delete ${r}" yes="Delete for good"
            question="Delete “${r}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:r})} />
        </li>`)}
    </ul>`}
    <${T} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${y} label="New campaign"><input required maxlength=${M} ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var At=e=>e.characters.filter(({side:t})=>t==="party"),K=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";function me(e,t,o){let a=[...(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??[o]).join("-")].slice(0,50).join(""),s=a;for(let r=2;t.some(i=>i[o]===s);r+=1)s=`${a}-${r}`;return s}var Nt=e=>Array.from({length:e},(t,o)=>o+1),B=({title:e,children:t})=>l`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,U=({of:e,label:t,...o})=>l`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,W=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:M,...n}),A=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),Q=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),Z=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),yo=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function Sr({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function Cr({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let r=s.bind(e);return a.type==="checkbox"?l`<label class="tick"><input type="checkbox" checked=${r.value}
      onChange=${({target:i})=>r.onInput({target:{value:i.checked}})} />${t}</label>`:l`<${y} label=${t} class=${n||a.rows?"wide":""}>
    ${o?l`<select ...${r}>${o.map(([i,c])=>l`<option value=${i}>${c}</option>`)}</select>`:l`<${a.rows?"textarea":"input"} ...${a} ...${r} />`}
  <//>`}function I({fields:e,submit:t,of:o,onSave:n,children:a}){let s=e.filter(Boolean),r=O(Object.fromEntries(s.map(u=>[u.name,u.value])),JSON.stringify([t,o])),i=u=>Object.fromEntries(u.map(p=>[p.name,Sr(p,r.values[p.name])]));return l`<${T} class="entry" aria-label=${t} onSubmit=${async()=>await n(i(s),i(s.filter(u=>u.name in r.edits)))&&r.forget()}>
    ${s.map(u=>l`<${Cr} key=${u.name} field=${u} form=${r} />`)}
    <div class="row even wide"><button class="button">${t}</button>${a}</div>
  <//>`}function Rt({news:e},t){let[o,n]=g(null);return S(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var Pt=({latest:e})=>l`<div class="latest-roll" role="status">
    ${e&&l`<${ke} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var ys=e=>P(e.message),ws=e=>ue(`/api/gm/seats/${e}`).catch(ys);function Tr({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,r=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return l`<${B} title=${l`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>l`<${U} key=${c} of=${s} label="Free the seat" onClick=${()=>ws(c)} />`)}
    ${e.side==="gm"&&l`<${H} label="Show ${s} to players" on=${e.shown} onChange=${c=>r({shown:c})} />`}
    <${I} of=${a} submit="Save ${s}" onSave=${(c,u)=>r(u)}
      fields=${[W("name","Name",s,{wide:!o}),o&&A("points","Total",e.points,x("edit_character","points"))]}>
      <${F} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function wo({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:me(s.name,e.characters,"character"),...s});return l`<${w} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:r,code:i})=>l`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${K(e,r)}</b>.</p>
        <div class="row even">
          <${U} of=${K(e,r)} label="Approve" class="primary" onClick=${()=>z("/api/gm/seats",{id:s}).catch(ys)} />
          <${U} of=${K(e,r)} label="Turn down" onClick=${()=>ws(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>l`<${Tr} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(r=>r.character===s.character)} />`)}
      <${B} key="new character" title="New character">
        <${I} submit="Add the character" onSave=${a} fields=${[W("name","Character's name"),o&&Q("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&A("points","Points","",x("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function Er({roll:e}){return e?l`<dd>
    <${ke} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:l`<dd class="muted">None yet</dd>`}function xo({view:e}){return l`<section class="card glance" aria-label="The clock">
    <${hs} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${V(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${Er} roll=${e.last_roll} /></div>
    </dl>
  </section>`}function xs(){let e=C();return S(()=>(e.current.focus(),e.current.select()),[]),e}function Or({name:e,onSave:t,onClose:o}){let[n,a]=g(e);return l`<${T} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${y} label="New name">
      <input ref=${xs()} value=${n} required maxlength=${M}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function Mr({device:e,change:t}){let[o,n]=g(!1),a=C(),s=`/api/devices/${e.id}`,r=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return l`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${r}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${F} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(ue(s))} />
    ${o&&l`<${Or} name=${e.name} onClose=${c} onSave=${u=>t(bt(s,{name:u}))} />`}
  </li>`}function Ar({token:e,onClose:t}){let o=xs();function n(){o.current.select(),P(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return l`<div class="stack">
    <${y} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function Nr(e){let[t,o]=g();return S(()=>{t===void 0&&X("/api/devices").then(({devices:n})=>o(n.find(a=>a.this)?.id??null),()=>{})},[e]),t}function It({view:e}){let t=Nr(e),o=e.pairings.map(d=>({...d,this:d.id===t})),[n,a]=g(""),[s,r]=g(""),[i,c]=g(null),u=d=>d.then(m=>(a(""),m),m=>(a(m.message),null));async function p(){let d=await u(z("/api/devices",{name:s}));d&&(c(d.token),r(""))}return l`<${w} title="Devices">
    <ul class="devices">
      ${o.map(d=>l`<${Mr} key=${d.id} device=${d} change=${u} />`)}
    </ul>
    ${n&&l`<p class="error" role="alert">${n}</p>`}
    ${i?l`<${Ar} token=${i} onClose=${()=>c(null)} />`:l`<${T} class="device-form" onSubmit=${p}>
          <${y} label="Token for a script">
            <input value=${s} required maxlength=${M} placeholder="Stream Deck"
              onInput=${d=>r(d.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}It.belongsToTheBox=!0;var ks=x("add_effect","amount");function Rr(e){let t=Object.keys(ae).filter(n=>e/ae[n]<=ks.max),o=t.findLast(n=>e%ae[n]===0)??t[0];return{amount:Math.ceil(e/ae[o]),unit:o}}var Ss=({bind:e,label:t,focus:o,children:n})=>l`
  <${y} label=${t}>
    <input ref=${o} required maxlength=${M} placeholder="Torch" ...${e("name")} />
  <//>
  <div class="row fields">
    <${y} label="Lasts"><input type="number" inputmode="numeric" required ...${ks} ...${e("amount")} /><//>
    <${y} label="Unit">
      <select ...${e("unit")}>${Object.keys(ae).map(a=>l`<option>${a}</option>`)}</select>
    <//>
    ${n}
  </div>`,Cs=({amount:e,unit:t})=>({amount:Number(e),unit:t}),Ts=(e,t)=>e("add_effect",{effect:fe().slice(0,8),name:t.name.trim(),...Cs(t)});function Pr({item:e,gone:t,close:o,send:n}){let{values:a,edits:s,bind:r}=O({name:e.name,...Rr(e.hours_left)},`effect ${e.effect}`),i="amount"in s||"unit"in s?Cs(a):{},c=()=>n("edit_effect",{effect:e.effect,name:a.name.trim(),...i});return l`<${T} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?Ts(n,a):c())&&o()}>
    <${Ss} bind=${r} label="Name" focus=${ht()} />
    ${t&&l`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}function Ir({item:e,edit:t,view:o,send:n}){let a=j(e.hours_left,"hour"),s=o.mode==="time"?`${e.words} left`:`${a} left, shown as \u201C${e.words}\u201D`;return l`<div class="row">
    <p class="grow"><b>${e.name}</b><small>${s}</small></p>
    <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
    <${f} aria-label="End ${e.name}" onClick=${()=>n("end_effect",{effect:e.effect})}>End<//>
  </div>`}function ko({view:e,send:t}){let o=$e(e.effects,r=>r.effect,"effects"),{values:n,bind:a,forget:s}=O({name:"",amount:1,unit:"hours"},"new effect");return l`<${w} title="Effects">
    ${o.length===0?l`<p class="muted">Torches, spells and curses run down as the pool clears. Players see them too.</p>`:l`<ul class="rows">
          ${o.map(r=>l`<li key=${r.key}><${r.editing?Pr:Ir} ...${r} view=${e} send=${t} /></li>`)}
        </ul>`}
    ${e.mode==="pool"&&l`<p class="muted">The Tension Pool keeps no time, so effects stand still.</p>`}
    <${T} onSubmit=${async()=>await Ts(t,n)&&s()}>
      <${Ss} bind=${a} label="New effect"><${f} type="submit" class="primary">Start<//><//>
    <//>
  <//>`}var Lr=150;function Fr(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function Br(e,t){let[o,n]=g({pages:null,error:""});return S(()=>{let a=!0;async function s(){let c=[await X("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await X(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let r=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(r),o.pages?Lr:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var Dr=({text:e,players:t})=>l`<li class=${t===e?"":"log-secret"}>
    ${e}
    ${t!==e&&l`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,Es=({whose:e,path:t,query:o=""})=>l`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function So({view:e}){let[t,o]=g(1),{pages:n,error:a}=Br(e,t),s=C(),r=Fr(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return l`<${w} title="Log" aside=${l`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${Es} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&l`<${Es} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&l`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&l`<p class="error" role="alert">${a}</p>`}
    ${n&&!r.length&&l`<p class="muted">Nothing has happened yet.</p>`}
    ${r.map(({moment:u,lines:p})=>l`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${p.map(Dr)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&l`<${f} onClick=${c}>Show earlier<//>`}
      ${!i&&r.length>0&&l`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var Ur=Object.entries(Ge),Wr=Array.from({length:we},(e,t)=>[t,String(t)]),jr=e=>Ve[e].map(t=>[t,dt(t)]);function Co({view:e,send:t}){let[o,n]=g(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return l`<${w} title="Mode and scale">
    <${J} label="Mode" options=${Ur} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&l`<${J} label="Scale" options=${jr(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&l`<${J} label="Set the dice, with no roll" options=${Wr} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&l`<${je} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}var Ke=-24,Ye=34,Lt=21,To=`M-60 ${Ke}C-60 16-42 ${Ye}-20 ${Ye}H20C42 ${Ye} 60 16 60 ${Ke}`,Hr=`M-27 0C-27 14-18 ${Lt}-9 ${Lt}H9C18 ${Lt} 27 14 27 0`,qr=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Gr=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],Vr={water:0,boat:0,boat_stones:0,tests:0};function Os({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return l`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}var Ms=({name:e,words:t,value:o,x:n})=>l`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function As({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:r}=e??Vr,i=ve(),c=4+(Ke-4)*t,u=a?Ye-Lt-3:c-15*(1-o),p=r&&!a?Math.max(...e.players.map(m=>m.sunk?0:m.afloat)):n,d=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return l`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${pt(e)}>
    <clipPath id=${i}><path d="${To}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${Os} name="of-water" share=${t} side=${-1} />
    <${Os} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${d}</text>
    <path class="bowls-glass" d=${To} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${qr} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${Hr} />
      ${Gr.slice(0,p).map(([m,$],h)=>l`<ellipse class="bowls-stone tone-${h%3}" cx=${m} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${To}h3M-60 ${Ke}h-3M-19 ${Ye+2.5}h38" />
    ${s&&[1,-1].map(m=>l`
      <path class="bowls-spill" transform="scale(${m} 1)" d="M54 ${Ke-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    <${Ms} name="of-water" x=${-22} words=${e?.brimming&&!s?"Brimming":"Water"} value=${s?"Over":Fe(t)} />
    <${Ms} name="of-boat" x=${22} words="Boat" value=${a?"Sunk":Fe(o)} />
  </svg>`}var Ns=({player:e})=>l`<span class="holdings">
  <span class="pebbles">${se(e.stones,"stone")}</span>
  ${e.broken&&l` <b>Broken</b>`}
  ${e.glass_empty&&l` <b>Glass empty</b>`}
  ${e.bet!==null&&l` <span>${Nn(e)}</span>`}
</span>`;function Rs({game:e}){let{outcome:t}=e.last,o=An(e);return l`<div class="result">
    <p>${De(e,e.last)}: <b class=${Be(t)?"passed":"error"}>${ze[t]}</b></p>
    ${o&&l`<p class="muted">${o}</p>`}
  </div>`}var Ps=({game:e})=>l`<div class="ending">
  <p class="ending-words">${ns[e.ending]}</p>
  <p>${Ue(e)} ${se(e.tests,"Test")} in all.</p>
</div>`;function zr({game:e}){return e?e.ended?l`<${Ps} game=${e} />`:l`
    ${e.last_round&&l`<p class="nudge"><b>The last round.</b> ${Ue(e)}</p>`}
    ${e.last?l`<${Rs} game=${e} />`:l`<p class="muted">Tap what a player declares.</p>`}
    <small>${se(e.tests,"Test")} · ${se(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:l`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function Eo({view:e,send:t}){let{trouble:o,tray_wet:n}=e.sensed;return l`<section class="card glance bowls-glance" aria-label="The bowls">
      <${As} game=${e.overflow} />
      <div class="stack"><${zr} game=${e.overflow} /></div>
    </section>
    ${n&&l`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${o&&l`<p class="nudge" role="status">${o}</p>`}
    <div class="steps-bar"><${kt} view=${e} send=${t} /></div>`}var Is={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},Te={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},Kr={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},Ls=e=>e==="resolve"||e==="stamina",Fs=({kind:e,grams:t})=>`The sensor felt ${Kr[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function Oo(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},r){return r==="resolve"?!o&&!n:r==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:r==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var Bs=(e,t,o)=>e.glass_empty&&Ls(t)&&Be(o),Ds=(e,t,{outcome:o})=>Bs(e,t,o)?"exhausted":o;function Us(e,{player:t},o,n,a){let s=a?.kind==="overflow"?Te[a.using]:a?.kind,r={player:t,outcome:n,grams:s===Te[o]?a.grams:null};return Ls(o)?e("overflow_test",{...r,using:o}):e(o==="resist"?"resist":"reclaim_stone",r)}function Yr({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,r=mt(e,e.declared.player),i=os[s].filter(m=>!Bs(r,s,m)),u=t&&[Te[s],"overflow"].includes(t.kind)?Ds(r,s,t):null,p=n==="connected"?"The sensor is waiting.":"How did it go?",d=C();return S(()=>d.current.closest("section").scrollIntoView({block:"nearest"}),[]),l`<${w} class="throw" title=${De(e,e.declared)}
    aside=${l`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${d} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?Fs(t):p}
    </p>
    <div class="pairs outcomes">
      ${i.map(m=>l`<${f} class=${m===u?"primary":Be(m)?"passed":""}
        onClick=${()=>Us(a,r,s,m,t)}>
        ${m===u&&"Confirm: "}${ze[m]}
      <//>`)}
    </div>
  <//>`}function Jr({game:e,suggestion:t,send:o}){let n=Te[t.using]??t.kind,a=Object.keys(Te).filter(s=>Te[s]===n).flatMap(s=>e.players.filter(r=>Oo(e,r,s)).map(r=>({player:r,move:s})));return l`<${w} class="throw" title="${ze[t.outcome]}?">
    <p role="status">${Fs(t)} ${a.length?"Whose was it?":"Declare a move to rule on it."}</p>
    <div class="pairs outcomes">
      ${a.map(({player:s,move:r})=>l`<${f} class="primary"
        onClick=${()=>Us(o,s,r,Ds(s,r,t),t)}>
        ${De(e,{player:s.player,move:r})}
      <//>`)}
    </div>
  <//>`}function Xr({game:e,player:t,send:o}){let{name:n}=t,a=(s,r)=>l`<${f} class=${r} aria-label="${n}: ${Is[s]}"
    disabled=${!Oo(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${Is[s]}<//>`;return l`<li class="entrant">
    <p><b>${n}</b> <${Ns} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>Oo(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function Zr({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return l`<${w} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>l`<${Xr} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&l`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>l`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${F} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function Mo({view:{overflow:e,sensed:t,news:o},send:n}){let a=C(null);async function s(r,i){a.current!==o.beat&&(a.current=o.beat,await n(r,i),a.current=null)}return e.declared?l`<${Yr} game=${e} sensed=${t} send=${s} />`:l`${t.suggestion&&l`<${Jr} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${Zr} game=${e} send=${n} />`}function Ft(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Ao(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Qr=x("start_overflow","players").max,Je=(e="",t=6,o=null)=>({name:e,stones:t,bet:o??4});function Ws(){let e=Ft("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=x("Bowls",n).max,o=Object.keys(xt.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function No({view:{overflow:e},send:t}){let[o,n]=g(e?e.players.map(({name:u,bet:p})=>Je(u,6,p)):[Je(),Je(),Je()]),[a,s]=g(e?.variant??!1),r=(u,p)=>({value:o[u][p],onInput:({target:{value:d}})=>n(m=>m.map(($,h)=>h===u?{...$,[p]:d}:$))});function i(){let u=o.map(({name:p,stones:d,bet:m},$)=>({player:`p${$+1}`,name:p.trim()||`Player ${$+1}`,stones:Number(d),bet:a?Number(m):null}));return t("start_overflow",{players:u,bowls:Ws()})}let c=(u,p,d)=>l`<${y} class="figure" label=${d}>
    <input type="number" inputmode="numeric" required ...${x("Entrant",p)}
      aria-label="${d} of player ${u+1}" ...${r(u,p)} />
  <//>`;return l`<${w} title=${e?"Play again":"Start a game"}>
    <${T} onSubmit=${i}>
      ${o.map((u,p)=>l`<div class="row fields">
        <${y} label="Player ${p+1}"><input maxlength=${M} placeholder="Name" autocomplete="off" ...${r(p,"name")} /><//>
        ${c(p,"stones","Stones")}${a&&c(p,"bet","Bet")}
        <${f} aria-label="Remove player ${p+1}" disabled=${o.length===1}
          onClick=${()=>n(o.filter((d,m)=>m!==p))}>×<//>
      </div>`)}
      <${H} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${a} onChange=${s} />
      <div class="row even">
        <${f} disabled=${o.length===Qr} onClick=${()=>n([...o,Je("",o.at(-1).stones)])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${Ws()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var el=5,tl=12,ol=()=>l`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function Ee({count:e,kind:t="total",label:o}){let n=e>el;return l`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},ol):l`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function js({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return l`<span class="counter-boxes ${n>tl?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,r)=>l`<i class="counter-box ${r<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var nl={party:"The party's plot",antagonist:"An antagonist's bar"},Hs="Hide its size from players";function sl({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,r]=g(1),i=[nl[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return l`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${js} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&l`<div class="row even">
      <${U} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${U} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&l`<${U} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${B} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${y} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>r(Number(c.value))}>
          ${[0,...Nt(x("roll_fortune","dice").max)].map(c=>l`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${I} of=${n} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[W("name","Name",a),A("marked","Marked",e.marked,x("edit_bar","marked")),A("size","Boxes",e.size,x("edit_bar","size")),Z("size_hidden",Hs,e.size_hidden)]}>
        <${F} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function qs({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=Rt(e,"fortune");return l`<ul class="rows">
      ${o.map(s=>l`<${sl} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${Pt} latest=${a} />`}var Gs=({view:e,send:t})=>l`<${B} title="New plot or antagonist's bar">
  <${I} submit="Add the bar"
    onSave=${o=>t("add_bar",{bar:me(o.name,e.party.bars,"bar"),...o})}
    fields=${[W("name","Bar's name"),Q("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),A("size","Boxes",6,x("add_bar","size")),Z("size_hidden",Hs)]} />
<//>`;var Vs=({send:e,answers:t,onSent:o,children:n})=>l`<${I} of=${t} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:fe(),answers:t,...a});return s&&o?.(),s}}
  fields=${[W("text","The break, broadly","",x("offer_break","text")),A("price","Price",1,x("offer_break","price")),A("bonus_dice","Bonus dice",0,x("offer_break","bonus_dice"))]}>${n}<//>`;function al({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:r,send:i}){let c=K(r,e),u=async()=>(o||await i("drop_ask",{character:e||null}))&&s();return l`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${Vs} send=${i} answers=${e} onSent=${s}>
      <${f} onClick=${u}>${o?"Close":"Turn down"}<//>
    <//>
  </div>`}function zs({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,r=$e(Object.entries(o),([i])=>i,"requests");return l`
    ${r.map(i=>l`<${al} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>l`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${ro(u.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${f} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&l`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${ro(s)}<//>`}`}var Ks=({view:e,send:t})=>l`<${B} title="Lucky break">
  <${Vs} send=${t} />
  <${I} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[Q("character","Or, who asks",[["","The party"],...At(e).map(o=>[o.character,o.name])]),W("text","For what","",{wide:!1,required:!1,...x("ask_break","text")})]} />
<//>`;function Ys({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:r,extra:i,...c}){let u=[...e.activities.filter(d=>c[`do ${d}`]),...i?[i]:[]];if(!u.length)return void P("Tick at least one activity.");let p=o.map(d=>d.bar).filter(d=>c[`bar ${d}`]);return t("take_interlude",{safe:a,coin:s,earn_back:r,activities:u,advance:p})}return l`<${B} title="Interlude">
    <${I} submit="Take it for 1" onSave=${n} fields=${[Z("safe","There is shelter for several hours",!0),Z("coin","Coin buys more activities"),...o.map(a=>Z(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&Z("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>Z(`do ${a}`,`On offer: ${a}`,!0)),W("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function Js({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(r,i,c){function u({target:p}){t("pick_activity",{...c,activity:p.value}),p.value=i}return l`<${y} label=${r}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(p=>l`<option value=${p}>${p}</option>`)}
      </select>
    <//>`}return l`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${At(e).map(({character:r,name:i})=>{let{activity:c,for_coin:u=[]}=a[r]??{};return l`<div key=${r} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:r})}
          ${n&&c&&s(`${i} buys another`,"",{character:r,coin:!0})}
        </div>
        ${u.length>0&&l`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var Xs=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>l`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${U} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),Zs=({view:{party:{artefacts:e}},send:t})=>l`<${B} title="Artefacts">
  <${I} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:me(o.name,e,"artefact"),...o})}
    fields=${[W("name","Artefact's name"),A("most","Most charges",3,x("add_artefact","most")),A("charges","Charges now","",x("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>l`<${F} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function Ro(e){let{view:{party:t},send:o}=e;return l`<${w} title="Party Tension" class="economy"
    aside=${l`<${Ee} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>l`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${zs} ...${e} />
    ${t.interlude&&l`<${Js} ...${e} />`}
    <${qs} ...${e} />
    <${Xs} ...${e} />
    <div>
      <${Ks} ...${e} />
      ${!t.interlude&&l`<${Ys} ...${e} />`}
      <${Gs} ...${e} />
      <${Zs} ...${e} />
      <${B} title="Gain for another reason">
        <${I} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[W("reason","Reason","",{...x("gain_tension","reason"),required:!1}),A("amount","Tension gained",1,x("gain_tension","amount"))]} />
      <//>
      <${B} title="Count, reasons and activities">
        <${I} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[yo("reasons","Reasons, one a line",t.reasons),yo("activities","Usual activities, one a line",t.activities),A("tension","The party has",t.tension,x("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var ea=60,Qs={minutes:1,...Object.fromEntries(Object.entries(ae).map(([e,t])=>[e,t*ea]))},rl=x("pass_time","minutes").max,ll=Object.entries(es).filter(([,e])=>e<=ae.days),il=(e,t,o)=>e==="time"?j(o,"hour"):t;function cl({held:e,send:t}){let{values:o,bind:n}=O({count:2}),a=Number(o.count),s=r=>i=>i.target.form.reportValidity()&&t(r,{count:a});return l`<${T} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${y} label="How many dice">
      <input type="number" inputmode="numeric" required ...${x("add","count")} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${V(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${V(a)} and roll">and roll<//>
  <//>`}function ul({held:e,send:t}){let{values:o,bind:n}=O({amount:30,unit:"minutes"}),a=Qs[o.unit];return l`<${T} class="row fields" onSubmit=${()=>t("pass_time",{minutes:o.amount*a})}>
    <${y} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(rl/a)} ...${n("amount")} />
    <//>
    <${y} label="Counted in">
      <select ...${n("unit")}>${Object.keys(Qs).map(s=>l`<option>${s}</option>`)}</select>
    <//>
    <${f} type="submit" disabled=${e}>Pass<//>
  <//>`}function Po({view:e,send:t}){let o=e.paused||!!e.awaiting;return l`<${w} title="Time passes" aside=${e.mode==="clock"&&l`<small>${e.moment}</small>`}>
    ${e.scale&&l`<div class="row even">
      ${ll.map(([n,a])=>l`<${f} disabled=${o}
          onClick=${()=>t("pass_time",{minutes:a*ea})}>${il(e.mode,n,a)}<//>`)}
    </div>`}
    <div hidden=${e.mode!=="time"}><${ul} held=${o} send=${t} /></div>
    <${cl} held=${o} send=${t} />
  <//>`}var ta=20,oa=60;function ml({text:e,cause:t,when:o}){let n=e||`${t}, ${o}`;return n.length>oa?`${n.slice(0,oa)}\u2026`:n}function pl({item:e,gone:t,close:o,send:n}){let{values:a,bind:s}=O({text:e.text},`Complication ${e.id}`);return l`<${T} onSubmit=${async()=>await n("edit_complication",{id:e.id,...a})&&o()}>
    <${y} label="What goes wrong">
      <textarea ref=${ht()} rows="4" ...${x("edit_complication","text")} ...${s("text")} />
    <//>
    ${t&&l`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${t}>Save<//>
    </div>
  <//>`}function dl({item:e,others:t,send:o}){let[n,a]=g(null),s=t.find(({id:r})=>r===n)??t[0];return l`<div class="row fields">
    <${y} label="Merge with">
      <select value=${s.id} onChange=${r=>a(Number(r.target.value))}>
        ${t.map(r=>l`<option value=${r.id}>${ml(r)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function $l({item:e,edit:t,view:o,send:n}){let[a,s]=g(!1),{id:r}=e,i=o.pending.filter(c=>c.id!==r);return l`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:r})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:r,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&l`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} onClick=${()=>n("draw_again",{id:r})}>Draw again<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:r})}>Dismiss<//>
      </div>
      ${i.length>0&&l`<${dl} item=${e} others=${i} send=${n} />`}
      <p class="row"><${ke} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}function fl(e){let{item:t,editing:o}=e;return l`<li class="complication stack ${t.overdue?"overdue":""}">
    <p class="cause">
      ${t.tier&&l`<b class="tier">${t.tier}</b> `}<small>${t.cause} · ${t.when}</small>
    </p>
    ${!o&&l`<p class=${t.text?"trouble":"muted"}>${t.text||"Nothing drawn. Make one up."}</p>`}
    ${t.overdue&&l`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?pl:$l} ...${e} />
  </li>`}function Bt({view:e,send:t}){let o=$e(e.pending,r=>r.id,"Complications"),[n,a]=g(ta),s=e.pending.length;return l`<${w} class="pending" title="Complications"
    aside=${l`<span role="status">${s>0&&l`<b class="badge">${s} pending</b>`}</span>`}>
    ${o.length===0?l`<p class="muted">None pending. When a roll shows a 1, it waits here until you reveal it.</p>`:l`<ul class="rows">
          ${o.filter((r,i)=>i<n||r.editing).map(r=>l`<${fl} ...${r} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&l`<${f} onClick=${()=>a(n+ta)}>Show more<//>`}
  <//>`}var he="/api/gm/tables",Oe=e=>`${he}/${encodeURIComponent(e)}`;function Dt(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}function Me(){let[e,t]=g({}),o=C(!1);async function n(a){if(!o.current){o.current=!0,t({busy:!0});try{await a(),t({})}catch(s){t({problem:s.message})}o.current=!1}}return{...e,run:n}}var Ae=({text:e})=>e&&l`<p class="error" role="alert">${e}</p>`,Ut=({warnings:e})=>e.length>0&&l`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>l`<li>${t}</li>`)}
  </ul>`;function Wt({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,r=(i,c,u)=>{let p=u<0||u>=a;return l`<button type="button" class="button" aria-label=${i} aria-disabled=${p}
      onClick=${()=>p||n(u)}>${c}</button>`};return l`<div class="tables-pager">
    ${r("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>l`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${r("Later rows","\u203A",o+1)}
  </div>`}function Ne(e){let t=C(null);return S(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function na(e,t){let[o,n]=g(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=C();return a.current=o,S(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var hl={...Object.fromEntries([...Ve.clock].reverse().map(e=>[e,`${dt(e)} clock`])),pool:Ge.pool,...Object.fromEntries(Ve.time.map(e=>[e,`${Ge.time}, ${e}`]))};function Io({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let r=a&&l`<span class="error">Its table was deleted. Choose another.</span>`;return l`<${y} label=${e} hint=${r}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&l`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>l`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}function _l({view:e,send:t,title:o}){let n=O({name:"",table:e.library[0].table},"new place");async function a(){let r=n.values.name.trim();if(Object.hasOwn(e.places,r))return P(`${r} is a place already. Choose another name.`);await t("save_place",{name:r,table:n.values.table||null})&&n.forget()}let s=r=>n.bind("table").onInput({target:{value:r??""}});return l`<${T} onSubmit=${a}>
    <div class="pairs">
      <${y} label="New place"><input required maxlength=${M} ...${n.bind("name")} /><//>
      <${Io} label="Its table" title=${o} table=${n.values.table} onChoose=${s} />
    </div>
    <button class="button">Add place</button>
  <//>`}function bl(e,t){return t.has(e)?l`A hit now draws from <b>${t.get(e)}</b>.`:e?l`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function Lo({view:e,send:t}){let o=Dt(e.library),n=Object.entries(e.places);async function a({target:s}){await t("set_place",{name:s.value||null})||(s.value=e.place??"")}return l`<${w} title="Places">
      <${y} label="Where the party is">
        <select value=${e.place??""} onChange=${a}>
          <option value="">No named place</option>
          ${n.map(([s])=>l`<option key=${s} value=${s}>${s}</option>`)}
        </select>
      <//>
      <p role="status">${bl(e.table,o)}</p>
      ${n.length>0&&l`<ul class="rows">
        ${n.map(([s,{table:r}])=>l`<li key=${s} class="row fields">
          <${Io} label=${s} title=${o} table=${r}
            onChoose=${i=>t("save_place",{name:s,table:i})} />
          <${F} label="✕" aria-label=${`Remove ${s}`} question=${`Remove the place ${s}?`}
            yes="Remove" onConfirm=${()=>t("remove_place",{name:s})} />
        </li>`)}
      </ul>`}
      <${_l} view=${e} send=${t} title=${o} />
    <//>
    <${w} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(hl).map(([s,r])=>l`<${Io} label=${r} title=${o}
          table=${e.scale_tables[s]} onChoose=${i=>t("choose_table",{scale:s,table:i})} />`)}
      </div>
    <//>`}var Re=340,gl=190,vl=26;function sa({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Re-20)/(2*n),gl/a),r=$=>Re/2+$*s,i=$=>8+(a-$)*s,c=($,h,_)=>{let b=k=>$.map((v,L)=>`${r(k*v)},${i(_+h*L/($.length-1))}`);return[...b(-1).reverse(),...b(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),p=c(e.boat,e.boat_height,e.boat_bottom),d=o?"afloat":e.swamped?"under water":"on the bottom",m=i(0)+14;return l`<svg class="plan-drawing" viewBox="0 0 ${Re} ${m+vl-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${d}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${Re} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${Re}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${p} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${r(-n)} ${i(t)}H${r(n)}" />
    <path class="plan-rule" d="M${r(-n)} ${m-4}v8m0-4H${r(n)}m0-4v8" />
    <text x="10" y=${m+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Re-10} y=${m+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var yl=[["metric","Metric"],["inches","Inches"]],wl={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},Fo={...as,stones:"",units:"metric"};function xl(){let e=Ft("planner");return Object.fromEntries(Object.entries(Fo).map(([t,o])=>[t,e?.[t]??o]))}var kl=e=>({...e,players:Number(e.players||Fo.players),resolve:Number(e.resolve||Fo.resolve),stones:e.stones===""?null:Number(e.stones)});function Sl({values:e,set:t}){let o=r=>({value:e[r],onInput:({target:i})=>t({[r]:i.value})}),n=(r,i,c)=>l`<${y} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${wl[e.units][r]}
      ...${c} ...${o(r)} />
  <//>`,a=(r,i,{min:c,max:u},p)=>n(r,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:p}),s=(r,i)=>l`<${y} label=${i}>
    <select ...${o(r)}>${ss.map(c=>l`<option>${c}</option>`)}</select>
  <//>`;return l`
    <${J} label="Units" options=${yl} value=${e.units} onChoose=${r=>t({units:r})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",{min:1,...x("start_overflow","players")})}
          ${a("stones","Stones each",x("Entrant","stones"),"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",{min:0,max:100})}
        </div>
        <${H} label="Salt water" on=${e.salt} onChange=${r=>t({salt:r})} />
        <${H} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${r=>t({aground_sinks:r})} />
      </div>
    </details>`}function Bo({view:e,send:t}){let[o,n]=g(xl),[a,s]=g({}),r=C();S(()=>{Ao("planner",o)},[o]);async function i(h){n(r.current=h);let _=await z("/api/gm/overflow/plan",kl(h)).then(b=>({plan:b,asked:h}),({message:b})=>({error:b}));r.current===h&&s(_)}let{plan:c,error:u,asked:p}=a,d=p!==o;function m(){let{fill:h,stone:_,pour:b,salt:k}=c.change;return i({...o,fill:h,stone:_,pour:b,salt:k,stones:"",glass:""})}async function $(){let h=Ao("bowls",c.bowls);e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&P("The gauges now count against these bowls."):P(h?"The next game will use these bowls.":"This browser stores nothing. Start the game, then press again.")}return l`<${w} title="Planner">
    <${T} onSubmit=${()=>i(o)}>
      <${Sl} values=${o} set=${h=>n(_=>({..._,...h}))} />
      <${f} type="submit" class=${d?"primary":""}>Work it out<//>
    <//>
    ${u&&l`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&l`${d&&l`<p class="muted">This is the plan from before your changes.</p>`}
        <${sa} plan=${c} />
        <dl>${c.facts.map(([h,_])=>l`<div><dt>${h}</dt><dd>${_}</dd></div>`)}</dl>
        ${c.advice.map(h=>l`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${c.change&&l`<${f} disabled=${d} onClick=${m}>Try the advice<//>`}
          ${c.bowls&&l`<${f} class="primary" disabled=${d} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var Cl=3,Do=e=>x("spend_points",e),Uo=e=>l`<span class="captioned"><${Ee} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function Tl({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,r=Object.keys(e.special).filter(d=>e.special[d]).map(d=>[d,d]),i=t.map(d=>[d.group,d.name]),{least_per_move:c,most_per_move:u}=o,p=d=>m=>n(d,{character:s,...m});return l`<${B} title="More for ${e.name}">
    <${I} of=${s} submit="Ready these" onSave=${p("ready_points")} fields=${[A("amount","Points to ready",c,{min:c,max:u}),i.length&&Q("group","Into",[["","Their own pool"],...i]),W("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${I} of=${s} submit="Spend these" onSave=${d=>a({character:s,...d})} fields=${[A("own","Own points",0,Do("own"),{wide:!0}),...i.length?[A("shared","Group points",0,Do("shared")),Q("group","From",i)]:[],...r.length?[A("special","Specialised points",0,Do("special")),Q("purpose","For",[["","No purpose"],...r])]:[],Z("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${I} of=${s} submit="Award experience" onSave=${p("award_experience")}
      fields=${[A("amount","Experience earned",1,x("award_experience","amount"))]} />
    <${I} of=${s} submit="Ready experience" onSave=${p("ready_experience")} fields=${[W("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),A("amount","Experience to ready",1,x("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([d,m])=>l`<${I} of=${s} key=${d} submit="Spend on ${d}"
        fields=${[A("amount",`${d}: ${m} readied`,m,{min:1,max:m})]}
        onSave=${({amount:$})=>p("spend_experience")({aspect:d,amount:$})} />`)}
  <//>`}function aa({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:r,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter($=>$.members.includes(a)),p=Object.entries(e.special).filter(([,$])=>$),d=($,h)=>l`<${U} of=${s} label=${$} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...h})} />`,m=($,h)=>l`<${U} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...h})} />`;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&l`<small>Hidden from players</small>`}</h3>
      <${Uo} kind="total" label="Total" count=${e.points} />
      <${Uo} kind="ready" label="Ready" count=${e.ready} />
      ${p.map(([$,h])=>l`<${Uo} kind="ready" label=${$} count=${h} />`)}
    </div>
    ${r>0&&l`<div class="row">
      ${d("Ready")}
      ${u.map($=>d(`Ready in ${$.name}`,{group:$.group}))}
      ${p.map(([$])=>d(`Ready for ${$}`,{purpose:$}))}
      ${Nt(Math.min(e.ready,i.spend_cap,Cl)).map($=>m(`Spend ${$}`,{own:$}))}
      ${p.map(([$])=>m(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${Tl} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var El=yt.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function Ol({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,r=K(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter($=>$!==t),p=u.filter($=>!c[$]),d=($,h)=>n("consent",{group:s,character:$,spender:t,given:h,amount:i}),m=$=>n("ask_consent",{group:s,character:t,amount:$});return l`<div class="stack waiting" role="group" aria-label="${r}'s request">
    <div class="row">
      <b class="grow">${r} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&l`<${U} of=${r} label="One more" onClick=${()=>m(i+1)} />`}
      <${U} of=${r} label="Withdraw" onClick=${()=>m(0)} />
    </div>
    ${u.map($=>l`<div class="row">
        <span class="grow">${K(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,_])=>l`<${U} of=${K(o,$)} label=${h}
            aria-pressed=${c[$]===_} onClick=${()=>d($,_)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&l`<${U} of=${r} label="All agree" disabled=${!p.length}
        onClick=${()=>p.forEach($=>d($,!0))} />`}
      <${U} of=${r} label="Spend ${i} from ${e.name}" class="primary" disabled=${p.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function ra({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(r=>K(t,r)).join(", ")} · for the ${e.lasts}</small></h3>
      <${Ee} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(r=>e.ready&&!e.asks[r]).map(r=>l`<${U} of=${s} label="${K(t,r)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:r})} />`)}
    </div>
    ${Object.keys(e.asks).map(r=>l`<${Ol} key=${r} pool=${e} spender=${r} view=${t} send=${o} spend=${n} />`)}
    <${B} title="More for ${s}">
      <${F} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function la({view:e,send:t}){function o({name:n,lasts:a,...s}){let r=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return r.length?t("add_group_pool",{group:me(n,e.groups,"group"),name:n,lasts:a,members:r}):void P("Tick at least one member.")}return l`<${B} title="New group pool">
    <${I} submit="Open the pool" onSave=${o} fields=${[W("name","Pool's name","",{wide:!1}),Q("lasts","Lasts for",El),...e.characters.map(n=>Z(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var Ml=yt.filter(e=>e!=="conflict"),Al={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function Wo({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=Rt(e,"spend");async function r(c){let u=await t("spend_points",c),p=u?.rolls[0];if(p&&!e.characters.find(d=>d.character===c.character).shown){let d=p.faces.reduce((m,$)=>m+$);s({roll:p,text:`${K(e,c.character)}, unseen: +${d}`})}return u}let i={view:e,send:t,spend:r};return l`<${w} title="Ready Pools" class="economy" aside=${o>0&&l`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?l`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${F} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:l`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&l`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>l`<${aa} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>l`<${ra} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${Pt} latest=${a} />
    <div>
      <${la} view=${e} send=${t} />
      <${B} title="End a scene, subplot or adventure">
        <div class="row even">
          ${Ml.map(c=>l`<${F} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${B} title="Limits">
        <${I} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${Object.entries(Al).map(([c,u])=>A(c,u,n[c],x("configure_ready_pools",c)))} />
      <//>
    </div>
  <//>`}var ia=Object.keys(io),Nl={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","Clear to end a stretch early: roll what is there, then empty the pool. A sixth die does this by itself."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off every effect.","Our house rule: both roll in the open."]};function jo(){return l`<${w} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${ia.map(e=>l`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${ia.map(e=>l`<td>${io[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(Nl).map(([e,t],o)=>l`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>l`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var jt=30,Rl=3,Pl=12,[Il,Ho,Xe,Ze,Ll,qo]=[340,190,38,334,34,170];function Fl(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,r)=>(a+r)*n)}function ca({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function ua({points:e,marks:t,empty:o,stale:n}){if(!e.length)return l`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),r=e.filter(([v])=>v>=a-jt),i=r.map(([,v])=>v),[c,u]=[Math.min(...i),Math.max(...i)],p=Math.max(u-c,Pl)*.56,[d,m]=[(c+u)/2-p,(c+u)/2+p],$=v=>Math.max(Xe,Ze-(a-v)/jt*(Ze-Xe)),h=v=>qo-(v-d)/(m-d)*(qo-Ll),_=r.map(([v,L],q)=>`${q&&v-r[q-1][0]<Rl?"L":"M"}${$(v).toFixed(1)} ${h(L).toFixed(1)}`),b=t.filter(v=>v.end_s>=a-jt),k=[`The weight is ${s.toFixed(0)} g`,...b.map(ca)].join("; ");return l`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${Il} ${Ho}" role="img" aria-label=${k}>
    ${Fl(d,m).map(v=>l`<path class="grid" d="M${Xe} ${h(v)}H${Ze}" />
        <text x=${Xe-4} y=${h(v)+3} text-anchor="end">${v} g</text>`)}
    ${b.map(v=>{let[L,q]=[$(v.start_s),12+t.indexOf(v)%2*13];return l`<g class="mark ${v.kind}">
        <rect x=${L} y=${q+4} width=${Math.max($(v.end_s)-L,2)} height=${qo-q-4} />
        <text x=${Math.min(L,Ze-38)} y=${q} text-anchor="middle">${ca(v)}</text>
      </g>`})}
    <path class="weight" d=${_.join("")} />
    <text x=${Xe} y=${Ho-6}>${jt} s ago</text>
    <text x=${Ze} y=${Ho-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var Go="/api/gm/traces";function ma({recording:e,note:t,send:o}){let[n,a]=g(null);S(()=>{X(Go).then(a,()=>{})},[e]);let s=i=>ue(`${Go}/${i}`).then(a,c=>P(c.message)),r=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return l`<${H} label="Record a trace" hint=${r} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&l`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&l`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>l`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${Go}/${i}" download aria-label="Download ${i}">Download</a>
          <${F} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var Bl={off:"Off",searching:"Searching",connected:"Connected"},pa={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},Dl={points:[],marks:[],diagnostic:{}},Ul=.5;function Wl(e){let[t,o]=g(Dl);return S(()=>{let n=null,a=!1,s=({since_s:c,points:u,...p})=>o(d=>{let m=u[0]?.[0]??1/0,$=c===null?[]:d.points.filter(([h])=>h>=c&&h<m);return{...p,points:[...$,...u]}});function r(){a&&!document.hidden?n??=gt("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,r()});return i.observe(e.current),document.addEventListener("visibilitychange",r),()=>{i.disconnect(),document.removeEventListener("visibilitychange",r),n?.close()}},[]),t}function jl({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>Ul?"may miss small stones":"quiet",r=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:r,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return l`<dl class="sensor-facts">
    ${Object.entries(u).map(([p,[d,m]])=>l`<div><dt>${p}</dt><dd>${d}${m&&l`<small>${m}</small>`}</dd></div>`)}
  </dl>`}function Hl({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=O({grams:500});if(!e)return l`<${T} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${y} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${x("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:r}=e,i=c=>()=>o("calibrate",{action:c});return l`<div class="sensor-guide stack">
    ${pa[s]&&l`<small>Calibration, step ${pa[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${r}</p>
    <div class="row even">
      ${s!=="done"&&l`<${f} onClick=${i("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function Vo({view:{sensed:e},send:t}){let o=C(),{points:n,marks:a,diagnostic:s}=Wl(o),r=e.link==="connected",i=l`<span class="sensor-link ${e.link}">${Bl[e.link]}</span>`,c=r&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return l`<${w} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&l`<p class="muted">${s.why}</p>`}
      ${e.trouble&&l`<p class="error" role="alert">${e.trouble}</p>`}
      <${ua} points=${n} marks=${a} empty=${c} stale=${!r} />
      ${r&&l`<${jl} sensed=${e} ...${s} />`}
      <${Hl} sensed=${e} send=${t} />
      <${ma} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var ql=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],Gl=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function zo({view:e,send:t}){return l`<${w} title="House rules">
    <${J} label="Real dice" options=${ql} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${Gl.map(([o,n,a])=>l`<${H} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${H} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${H} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var da=x("Row","low"),qt=x("RandomTable","rows").max,_e=Object.keys(xe),Pe=(e,t)=>ts[e.tiers][t]??"",Vl=e=>/^-?\d+$/.test(e)&&e>=da.min&&e<=da.max,zl=e=>_e.find(t=>xe[t].includes(Number(e))),Ht=(e,t=null)=>({text:"",low:String(e),high:"",tier:t});function Ko(e){let t=e==="simple"?_e.map(o=>Ht("",o)):Object.values(xe).flat().sort((o,n)=>o-n).map(o=>Ht(o));return{name:"",formula:wt[0],kind:e,tiers:"severity",rows:t}}function $a(e){let t=({text:o,low:n,high:a,tier:s})=>e.kind==="simple"?{text:o,tier:s,low:"",high:""}:{text:o,tier:null,low:String(n),high:a===n?"":String(a)};return{...e,rows:e.rows.map(t)}}function Yo(e){let t=e.rows.map(({text:o,low:n,high:a,tier:s},r)=>{if(e.kind==="simple")return{text:o,tier:s};let i=[n,a||n];if(!i.every(Vl))throw new Error(`Row ${r+1} needs a whole number, up to a million, as its total.`);return{text:o,low:Number(i[0]),high:Number(i[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function fa(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??zl(s.low)??_e[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(_e.map(a=>[a,0])),n=a=>String(xe[a][o[a]++%xe[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function ha({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?Ht("",o.tier):Ht(Number(o.high||o.low)+1)}var Gt=25,_a=e=>Math.floor(e/Gt);function Kl(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function Yl({draft:e,at:t,found:o,fixed:n,onChange:a,onRemove:s}){let r=e.rows[t],i=m=>`Row ${t+1} ${m}`,c=m=>$=>a({...r,[m]:$.target.value}),u=e.kind==="simple",p=o?.tiers[t];return l`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return l`<b>${u?Pe(e,r.tier):r.low}${r.high&&`\u2013${r.high}`}</b>`;if(u)return l`<select aria-label=${i("tier")} value=${r.tier} onChange=${c("tier")}>
        ${_e.map($=>l`<option value=${$}>${Pe(e,$)}</option>`)}
      </select>`;let m=$=>a({...r,low:$.target.value,tier:null});return l`<input type="number" aria-label=${i("from")} value=${r.low} onInput=${m} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${i("to")} value=${r.high} placeholder=${r.low}
        onInput=${c("high")} />`})()}</div>
    <p class="tables-odds" data-tier=${_e.find(m=>Pe(e,m)===p)}>
      ${o&&l`<span>${Kl(o.odds[t])}</span> <small>${!u&&p}</small>`}
    </p>
    ${n?l`<p class="tables-text">${r.text}</p>`:l`<textarea class="tables-text" rows="2" ...${x("Row","text")} aria-label=${i("text")}
            placeholder=${`Row ${t+1}: what goes wrong?`} value=${r.text} onInput=${c("text")} />
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${s}>✕</button>`}
  </li>`}function ba({draft:e,found:t,fixed:o,page:n=0,removed:a,onChange:s}){let r=C(),i=Ne(r),{rows:c}=e,u=(_,b,...k)=>[...c.slice(0,_),...k,...c.slice(_+b)],p=(_,b)=>{i(`[data-row="${_}"] textarea`),s({rows:u(_,0,b),page:_a(_),removed:null})},d=_=>{i(".tables-restore");let b=_a(c.length-2);s({rows:u(_,1),page:Math.min(n,b),removed:{at:_,row:c[_]}})},m=n*Gt,$=_=>l`<${Wt} count=${c.length} size=${Gt} page=${n} onPage=${_} />`,h=c.slice(m,m+Gt).map((_,b)=>{let k=m+b;return l`<${Yl} key=${k} ...${{draft:e,at:k,found:t,fixed:o}} onRemove=${()=>d(k)}
      onChange=${v=>s({rows:u(k,1,v)})} />`});if(a&&!o){let _=Math.max(0,Math.min(a.at-m,h.length));h.splice(_,0,l`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>p(a.at,a.row)}>Put the removed row back</button></li>`)}return l`<div class="stack" ref=${r}>
    ${$(_=>s({page:_}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${h}</ol>
    ${$(_=>{i(".tables-pager select"),s({page:_})})}
    ${!o&&l`<button type="button" class="button" disabled=${c.length>=qt}
      onClick=${()=>p(c.length,ha(e))}>Add a row</button>`}
  </div>`}var Jl=250,ga=" (copy)",Xl=[["simple","Simple"],["advanced","Advanced"]],Zl=[["severity","Severity"],["rarity","Rarity"]],va=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:""}))});function Ql(e,t){let o=ne(()=>JSON.stringify(va(e)),[e]),[n,a]=g(t?{shape:o,found:t}:{}),s=C(Promise.resolve());return S(()=>{if(o===n.shape)return;let r=!0;async function i(){if(r)try{let u=await z(`${he}/odds`,JSON.stringify(Yo(va(e))));r&&a({shape:o,found:u})}catch(u){r&&a({problem:u.message})}}let c=setTimeout(()=>s.current=s.current.then(i),Jl);return()=>{r=!1,clearTimeout(c)}},[o]),{...n,stale:o!==n.shape}}function ei({draft:e,edit:t}){let o=a=>({value:e[a],onInput:s=>t({[a]:s.target.value})}),n=a=>a!==e.kind&&t(fa(e,a));return l`<div class="tables-settings">
    <${y} label="Table name"><input maxlength=${M} ...${o("name")} /><//>
    <div class="row fields">
      <${y} label="Dice">
        <input ...${x("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} ...${o("formula")} />
      <//>
      ${wt.map(a=>l`<${f} onClick=${()=>t({formula:a})}>${a}<//>`)}
    </div>
    <${J} label="Kind" options=${Xl} value=${e.kind} onChoose=${n} />
    <${J} label="Tiers named by" options=${Zl} value=${e.tiers}
      onChoose=${a=>t({tiers:a})} />
  </div>`}function ya({view:e,workspace:t,examined:o,update:n,onClose:a}){let{draft:s,saved:r,fixed:i,edited:c,page:u,removed:p}=t,{found:d,problem:m,stale:$}=Ql(s,o),h=Me(),_=e.library.some(G=>G.table===r),b=G=>n(pe=>({draft:{...pe.draft,...G},edited:!0}));function k({rows:G,...pe}){G&&b({rows:G}),n(()=>pe)}let v=()=>h.run(async()=>{if(!s.name.trim())throw new Error("Give the table a name, then save it.");let G=Yo(s),{keys:pe}=await(r?bt(Oe(r),JSON.stringify(G)):z(he,JSON.stringify({tables:[G]})));n(Oa=>({saved:pe[0],edited:Oa.draft!==s}))});function L(){b({name:[...s.name].slice(0,M-ga.length).join("")+ga}),n(()=>({saved:null,fixed:!1}))}let q=()=>h.run(async()=>{await ue(Oe(r)),P(`Deleted ${s.name}.`),a()}),ee=c?l`<${F} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${a} />`:l`<${f} onClick=${a}>Back<//>`,re=(G,pe)=>l`<a class="button" download href=${`${Oe(r)}/export.${G}`}>${pe}</a>`,be=[...Object.values(e.scale_tables),...Object.values(e.places).map(G=>G.table)].includes(r)?" A place or scale still draws from it.":"",te=d?.warnings??[],Y=s.rows.filter(G=>!G.text.trim()).length,le=[h.busy?"Working\u2026":c||!r?"Not saved yet":"Saved",m?"no odds":te.length>0&&j(te.length,"warning"),Y>0&&j(Y,"blank row")];return l`<${w} title=${s.name.trim()||"New table"} aside=${ee} class=${$?"tables-stale":""}>
    ${i?l`<p class="muted">Built in, and rolled on ${s.formula}. Copy it to make it your own.</p>`:l`<${ei} draft=${s} edit=${b} />`}
    <${ba} ...${{draft:s,fixed:i,page:u,removed:p}} onChange=${k}
      found=${d?.odds.length===s.rows.length?d:null} />
    <${Ut} warnings=${te} />
    ${_&&l`<div class="row even">
      ${!c&&re("csv","Export CSV")} ${!c&&re("md","Export Markdown")}
      ${!i&&l`<${f} onClick=${L}>Copy<//>
        <${F} label="Delete" class="danger" onConfirm=${q}
          question=${`Delete ${s.name}? Undo cannot bring it back.${be}`} />`}
    </div>`}
    <div class="tables-bar">
      <div class="grow">
        <p role="status">${i?"Built in":le.filter(Boolean).join(" \xB7 ")}</p>
        <${Ae} text=${h.problem??m} />
        ${!h.problem&&te.length>0&&l`<small aria-hidden="true">${te[0]}</small>`}
      </div>
      <${f} class="primary" onClick=${i?L:v}>${i?"Copy":"Save table"}<//>
    </div>
  <//>`}var wa=uo/2**20,Jo=25,ti=e=>new Blob(["\uFEFF",e]);function oi({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=g(0),[r,i]=g(o),c=({low:u,high:p,tier:d})=>e.kind==="simple"?Pe(e,d):u===p?u:`${u}\u2013${p}`;return l`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${M} value=${e.name}
        onInput=${u=>n({name:u.target.value})} />
    </div>
    <details open=${r} onToggle=${u=>i(u.target.open)}>
      <summary>${j(e.rows.length,"row")} on ${e.formula}</summary>
      ${r&&l`<div class="stack">
        <${Wt} count=${e.rows.length} size=${Jo} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*Jo,(a+1)*Jo).map(u=>l`<dt>${c(u)}</dt><dd>${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function xa({workspace:{pasted:e,reading:t},update:o,onClose:n}){let a=Me(),s=C(),r=Ne(s),i=t?.tables.filter(b=>!b.left)??[],c=b=>a.run(async()=>{if(b.size>uo)throw new Error(`That is over ${wa} MB. Split it into smaller files.`);let k=await z(`${he}/preview?${new URLSearchParams({name:b.name??""})}`,b);o(()=>({reading:k}))});async function u({target:b}){b.files[0]&&await c(b.files[0]),b.value=""}let p=b=>k=>o(({reading:v})=>({reading:{...v,tables:v.tables.map((L,q)=>q===b?{...L,...k}:L)}})),d=()=>a.run(async()=>{let b=i.map(({left:k,...v})=>({...v,name:v.name.trim()}));if(b.some(k=>!k.name))throw new Error("Give each table a name, then save.");await z(he,JSON.stringify({tables:b})),P(`Saved ${j(b.length,"table")}.`),n()});function m(){if(!t)return n();r("textarea"),o(()=>({reading:null}))}let $=()=>l`
    <p class="muted">
      Foundry VTT, Roll20, Markdown, CSV, TSV or a plain list, up to ${wa} MB and ${j(qt,"row")}.
      You see what was read before anything is saved.
    </p>
    <${y} label="Upload a file"><input type="file" onChange=${u} /><//>
    <${y} label="Or paste a table">
      <textarea rows="8" value=${e} onInput=${({target:{value:b}})=>o(()=>({pasted:b}))} />
    <//>`,h=()=>l`
    <${Ut} warnings=${t.warnings} />
    <ul class="rows">
      ${t.tables.map((b,k)=>l`<${oi} key=${k} table=${b} at=${k}
        startOpen=${t.tables.length===1} onChange=${p(k)} />`)}
    </ul>`,_=t&&`${j(t.tables.length,"table")}, ${j(t.warnings.length,"warning")}`;return l`<div ref=${s}>
    <${w} title=${t?"Preview":"Import"} aside=${l`<${f} onClick=${m}>Back<//>`}>
      <div class="stack">${t?h():$()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${a.busy?"Working\u2026":_}</p>
          <${Ae} text=${a.problem} />
        </div>
        <${f} class="primary" disabled=${t?i.length===0:!e.trim()}
          onClick=${t?d:()=>c(ti(e))}>
          ${t?`Save ${j(i.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function ni({view:e,onOpen:t}){let o=Me(),n=Dt(e.library),a=s=>o.run(async()=>{let{table:r,examination:i}=await Un(Oe(s.table));t({saved:s.table,fixed:s.built_in,draft:$a(r)},i)});return l`<${w} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(s=>l`<li key=${s.table}>
          <button type="button" onClick=${()=>a(s)}>
            <span class="grow">
              <b>${n.get(s.table)}</b>
              <small>${s.formula} · ${j(s.rows,"row")}${s.built_in&&" \xB7 built in"}</small>
            </span>
            ${s.table===e.table&&l`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Ae} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>t({draft:Ko("simple")})}>New simple table<//>
      <${f} onClick=${()=>t({draft:Ko("advanced")})}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total.</small>
  <//>`}function Vt({view:e}){let[t,o]=na("tables",null),n=C(),a=C(),s=Ne(n);function r(c,u){a.current=u,s(".card-head button, .tables-library button"),o(c)}let i={workspace:t,update:c=>o(u=>u&&{...u,...c(u)}),onClose:()=>r(null)};return l`<div class="tables" ref=${n}>
    ${!t&&l`<${ni} view=${e} onOpen=${r} />`}
    ${t?.draft&&l`<${ya} view=${e} examined=${a.current} ...${i} />`}
    ${t&&!t.draft&&l`<${xa} ...${i} />`}
  </div>`}Vt.belongsToTheBox=!0;var ka=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function Xo({view:e,send:t}){let o=O({...Se("Watch",e.watches.names),word:e.watches.word},"Watch names"),n=O({name:""},"region"),[a,s]=g(null),r=Object.entries(e.watch_sets);async function i(){let d={watch_names:Ce("Watch",o.values),watch_word:o.values.word.trim()},m=await t("configure",d);return m&&o.forget(),m}async function c(d){o.edited&&!await i()||await t("save_watch_set",{name:d})&&(n.forget(),P(`Kept these names for ${d}.`))}function u(){let d=n.values.name.trim(),m=new Map(r).get(d);if(!m||!o.edited&&ka(m,e.watches))return c(d);let $=`${d} has names already: ${m.names.join(", ")}. Replace them?`;return s({question:$,yes:"Replace",onYes:()=>c(d)})}function p(d){let m=async()=>await t("use_watch_set",{name:d})&&o.forget();return o.edited?s({question:`Throw away the names that you typed, and use those of ${d}?`,yes:"Throw away",onYes:m}):m()}return l`<${w} title="Watches">
    <${T} onSubmit=${i}>
      <${Mt} kind="Watch" form=${o} />
      <div class="row fields">
        <${y} label="The word for one"><input required maxlength=${M} ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${r.length>0&&l`<ul class="rows">
      ${r.map(([d,m])=>l`<li key=${d} class="row">
          <p class="grow"><b>${d}</b><small>${m.names.join(", ")}</small></p>
          <${f} aria-label="Use ${d}" disabled=${ka(m,e.watches)} onClick=${()=>p(d)}>Use<//>
          <${f} aria-label="Remove ${d}" onClick=${()=>t("remove_watch_set",{name:d})}>Remove<//>
        </li>`)}
    </ul>`}
    <${T} class="row fields" onSubmit=${u}>
      <${y} label="Keep these names for a region">
        <input required maxlength=${M} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
    ${a&&l`<${je} ...${a} onClose=${()=>s(null)} />`}
  <//>`}var N=(e,t)=>({Card:e,when:t}),Ie=e=>e.mode==="overflow",zt=e=>!Ie(e),Ca=e=>Ie(e)&&e.overflow?.ended===!1,si=e=>Ie(e)&&!Ca(e),Sa=e=>e.ready_pools.on,Zo=e=>e.party.on,Ta=[{id:"play",title:"Play",waiting:e=>e.pending.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[N(xo,zt),N(_o,zt),N(Eo,Ie)],[N(Mo,Ca),N(No,si),N(Bt,zt)],[N(Bt,Ie),N(Po,zt),N(Co)]]},{id:"bowls",title:"Bowls",when:Ie,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[N(Vo)],[N(Bo)]]},{id:"party",title:"Party",when:e=>Sa(e)||Zo(e),waiting:e=>e.claims.length+(Zo(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[N(Wo,Sa)],[N(Ro,Zo)],[N(wo)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[N(ko)],[N(Xo)],[N(go)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[N(Vt)],[N(Lo)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[N(So)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[N(zo),N(bo)],[N(vo),N(Ot),N(It)],[N(jo)]]}];var Ea=(e,t)=>e.filter(o=>o.when?.(t)??!0);function ai(){let[e,t]=g(location.hash);return S(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function ri({children:e}){let[t]=On(o=>console.error(o));return t?l`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function li({tab:e,shown:t,view:o,send:n}){let a=C(null);t&&(a.current=o);let s=a.current;if(!s)return null;let r=({Card:i})=>l`<${ri} key=${i}>
    <${i} key=${i.belongsToTheBox??s.campaign_id} view=${s} send=${n} />
  <//>`;return l`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(i=>l`<div class="column">${Ea(i,s).map(r)}</div>`)}
  </div>`}function ii({tabs:e,current:t,view:o}){return l`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>l`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${He} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&l`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function ci({view:e,status:t}){let[o,n]=g("");return l`<div class="banners" role="alert">
    ${t==="offline"&&l`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&l`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&l`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function ui(){let{view:e,status:t,send:o,reopen:n}=zn(),a=ai();if(t==="unpaired")return l`<main class="unpaired"><${po} onPaired=${n} /></main>`;e&&In(e);let s=e?Ea(Ta,e):[],r=s.find(i=>i.id===a)??s[0];return l`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&l`<${ii} tabs=${s} current=${r} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${ci} view=${e} status=${t} />
      ${s.map(i=>l`<${li} key=${i.id} tab=${i} shown=${i===r} view=${e} send=${o} />`)}
      <p class="spoken" aria-live="polite">${e&&`${Pn(e)} ${$t(e)}`}</p>
    </main>
  </div>`}bn(l`<${ui} /><${Bn} />`,document.getElementById("app"));
